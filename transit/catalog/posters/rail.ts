// The rail, metro and tram lines as a graph: stations joined by straight links, which lines share.
import type { Point } from '#contracts/common';
import type { Poster } from '#contracts/edition';
import type { RailDiagram } from '#contracts/posters';
import { getOrAdd, groupBy, minBy, sumBy } from '../../collections';
import { metresBetween } from '../../geo';
import { runsOn } from '../../time/calendar';
import { HOUR } from '../../time/units';
import type { Line, LineIndex, StationIndex } from '../../timetable/model';
import { platformsOf, type Network } from '../../timetable/network';
import { complexOf } from '../complexes';
import { badgeOf, stopSummaryOf } from '../lines';

/** A line's other itineraries count if they run this often, by day, as its busiest, or reach stations that no other does. */
const USUAL_SHARE = 0.3;
const DAYTIME = { from: 7 * HOUR, until: 20 * HOUR };
const SAMPLED_DAYS = 366;
/** An express is drawn through the stations that it skips if that way is at most so much longer than a straight one. */
const MOST_DETOUR = 1.18;

export const isRail = ({ mode }: Pick<Line, 'mode'>): boolean => mode !== 'bus' && mode !== 'ferry';

/** Where the main operator runs only trains, its poster of lines is the rail poster. Otherwise that comes first. */
export function withRailPoster(posters: readonly Poster[], lines: readonly Line[]): Poster[] {
  if (!lines.some(isRail) || posters.some(({ kind }) => kind === 'rail')) return [...posters];
  const own = posters.find(({ kind, externalUrl }) => kind === 'lines' && externalUrl === undefined);
  return own && lines.every((line) => line.feed !== 0 || isRail(line))
    ? posters.map((poster) => (poster === own ? { ...own, kind: 'rail' } : poster))
    : [{ slug: 'mapa-metro-tren-tranvia', kind: 'rail' }, ...posters];
}

interface Course {
  line: LineIndex;
  stations: StationIndex[];
  /** Its daytime runs, against those of its line's busiest. */
  share: number;
}

function coursesOf(network: Network, line: LineIndex, daysOf: readonly number[]): Course[] {
  const own = network.patternsByLine[line].map((index) => {
    const pattern = network.patterns[index];
    const { starts, services } = pattern.runs;
    const isByDay = (run: number): boolean => starts[run] >= DAYTIME.from && starts[run] < DAYTIME.until;
    return {
      stations: platformsOf(network, pattern).map(({ station }) => station),
      runs: sumBy(services.entries(), ([run, service]) => daysOf[service] * (isByDay(run) ? 1 : 0.01)),
    };
  });
  const alike = [...groupBy(own, ({ stations }) => stations.join()).values()]
    .map((same) => ({ stations: same[0].stations, runs: sumBy(same, ({ runs }) => runs) }))
    .sort((a, b) => b.runs - a.runs);
  return alike.map(({ stations, runs }, rank) => ({ line, stations, share: rank === 0 ? 1 : runs / alike[0].runs }));
}

/** Leaves out night variants and diversions, which would put every line on every track. */
function usualCourses(network: Network): Course[] {
  const daysByFeed = network.feeds.map(({ calendar: { services, firstDay, lastDay } }) => {
    const days = Array.from({ length: Math.min(SAMPLED_DAYS, lastDay - firstDay + 1) }, (_, at) => firstDay + at);
    return services.map((service) => days.filter((day) => runsOn(service, day)).length);
  });
  const all = network.lines.flatMap((line, at) => (isRail(line) ? coursesOf(network, at, daysByFeed[line.feed]) : []));
  const served = new Set<StationIndex>();
  return all
    .sort((a, b) => b.share - a.share)
    .filter(({ stations, share }) => {
      const isKept = share >= USUAL_SHARE || stations.some((station) => !served.has(station));
      if (isKept) stations.forEach((station) => served.add(station));
      return isKept;
    });
}

/** Each interchange's stations, the one with most lines first. */
function interchangesOf(network: Network, courses: readonly Course[]): StationIndex[][] {
  const linesAt = new Map<StationIndex, Set<LineIndex>>();
  for (const course of courses)
    for (const station of course.stations) getOrAdd(linesAt, station, () => new Set()).add(course.line);
  const groups = groupBy(linesAt, ([station]) => complexOf(network, station)[0]);
  return [...groups.values()].map((group) => group.sort(([, a], [, b]) => b.size - a.size).map(([station]) => station));
}

/** The stations between the ends of each hop. Short hops are laid first, and longer ones follow them where they can. */
function routeHops(stations: RailDiagram['stations'], hops: readonly number[][]): (a: number, b: number) => number[] {
  const apart = (a: number, b: number): number => metresBetween(stations[a], stations[b]);
  const links = stations.map((): number[] => []);
  const between = new Map<string, number[]>();

  function along(from: number, to: number): number[] | undefined {
    const longest = MOST_DETOUR * apart(from, to);
    const open = new Set([{ path: [from], metres: 0 }]);
    const reached = new Set<number>();
    for (let best; (best = minBy(open, ({ metres }) => metres));) {
      open.delete(best);
      const last = best.path[best.path.length - 1];
      if (last === to) return best.path.slice(1, -1);
      if (reached.has(last)) continue;
      reached.add(last);
      for (const next of links[last]) {
        const metres = best.metres + apart(last, next);
        if (metres + apart(next, to) <= longest) open.add({ path: [...best.path, next], metres });
      }
    }
    return undefined;
  }

  for (const [a, b] of hops.toSorted(([p, q], [r, s]) => apart(p, q) - apart(r, s))) {
    if (between.has(`${a} ${b}`)) continue;
    const skipped = along(a, b);
    if (!skipped) {
      links[a].push(b);
      links[b].push(a);
    }
    between.set(`${a} ${b}`, skipped ?? []).set(`${b} ${a}`, skipped?.toReversed() ?? []);
  }
  return (a, b) => between.get(`${a} ${b}`) ?? [];
}

export const hopsOf = (path: readonly number[]): number[][] => path.slice(1).map((to, at) => [path[at], to]);

export const linkKey = (a: number, b: number): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

/** Without those that add no link, such as the way back. */
function distinct(paths: readonly number[][]): number[][] {
  const drawn = new Set<string>();
  return paths
    .toSorted((a, b) => b.length - a.length)
    .filter((path) => {
      const { size } = drawn;
      for (const [a, b] of hopsOf(path)) drawn.add(linkKey(a, b));
      return drawn.size > size;
    });
}

export const nearestStations = ({ stations }: RailDiagram, point: Point, count: number): Point[] =>
  stations.toSorted((a, b) => metresBetween(a, point) - metresBetween(b, point)).slice(0, count);

export function drawRail(network: Network): RailDiagram {
  const courses = usualCourses(network);
  const groups = interchangesOf(network, courses);
  const nodeOf = new Map(groups.flatMap((group, node) => group.map((station) => [station, node] as const)));
  const stations = groups.map((group) => {
    const middle = (axis: 'lat' | 'lng'): number =>
      Number((sumBy(group, (station) => network.stations[station][axis]) / group.length).toFixed(5));
    return { ...stopSummaryOf(network.stations[group[0]]), lat: middle('lat'), lng: middle('lng') };
  });
  const callsOf = (course: Course): number[] =>
    course.stations.flatMap((station) => nodeOf.get(station) ?? []).filter((node, at, all) => node !== all[at - 1]);
  // Mode by mode, or a suburban train would be drawn along the metro that runs above its tunnel.
  const routers = new Map(
    [...groupBy(courses, ({ line }) => network.lines[line].mode)].map(([mode, own]) => [
      mode,
      routeHops(stations, own.map(callsOf).flatMap(hopsOf)),
    ]),
  );

  const lines = [...groupBy(courses, ({ line }) => line)]
    .sort(([a], [b]) => a - b)
    .map(([index, own]) => {
      const line = network.lines[index];
      const calls = own.map(callsOf);
      const paths = calls.map((nodes) => [
        nodes[0],
        ...hopsOf(nodes).flatMap(([a, b]) => [...(routers.get(line.mode)?.(a, b) ?? []), b]),
      ]);
      return { ...badgeOf(line), name: line.name, paths: distinct(paths), calls: [...new Set(calls.flat())] };
    });
  return { stations, lines: lines.filter(({ paths }) => paths.length > 0) };
}
