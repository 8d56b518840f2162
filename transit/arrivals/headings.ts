import type { Heading } from '#contracts/arrivals';
import { getOrAdd, groupBy, minBy, sumBy } from '../collections';
import { offsetBetween } from '../geo';
import type { Line, StationIndex } from '../timetable/model';
import { boardingVisits, destinationAt, platformsOf, runsOf, type Network, type Visit } from '../timetable/network';
import { isRing } from '../timetable/rings';

/** Where one pattern goes from a station. */
export interface Onward {
  visit: Visit;
  ahead: StationIndex[];
  destination: string;
  runs: number;
}

/** A line in one direction, at a station. */
export interface Way {
  line: Line;
  direction: 0 | 1;
  /** The commonest first. */
  paths: Onward[];
}

/** How many of a local's stations an express may pass before its first stop. */
const REACH = 12;
/** Under this share of a line's runs, a destination is not what its platform is known by. */
const USUAL_SHARE = 0.15;
/** A bus station's lines fan out, and more headings than this would only lengthen its board. */
const MOST_BUS_HEADINGS = 4;

function waysAt(network: Network, station: StationIndex): Way[] {
  const { patterns, lines } = network;
  const onward = (visit: Visit): Onward => ({
    visit,
    ahead: platformsOf(network, patterns[visit.pattern])
      .slice(visit.position + 1)
      .map((platform) => platform.station),
    destination: destinationAt(network, visit),
    runs: runsOf(network, [visit]),
  });
  const byWay = groupBy(
    boardingVisits(network, station),
    ({ pattern }) => 2 * patterns[pattern].line + patterns[pattern].direction,
  );
  return [...byWay]
    .sort(([a], [b]) => a - b)
    .map(([, visits]) => {
      const { line, direction } = patterns[visits[0].pattern];
      return { line: lines[line], direction, paths: visits.map(onward).sort((a, b) => b.runs - a.runs) };
    });
}

const hasBothWays = (ways: readonly Way[]): boolean => new Set(ways.map(({ line }) => line)).size < ways.length;

function groupWays(network: Network, station: StationIndex): Way[][] {
  const ways = waysAt(network, station);
  const platformOf = ({ paths: [{ visit }] }: Way): number => network.patterns[visit.pattern].platforms[visit.position];
  const onPlatform = groupBy(ways, platformOf);
  // Many feeds have one stop for a whole station, and that says nothing of which way a train goes.
  const shareOneWayPlatform = (a: Way, b: Way): boolean =>
    onPlatform.size > 1 && platformOf(a) === platformOf(b) && !hasBothWays(onPlatform.get(platformOf(a)) ?? []);
  function setOffAlike(a: Way, b: Way): boolean {
    const [one, other] = [a, b].map(({ paths }) =>
      offsetBetween(network.stations[station], network.stations[paths[0].ahead[0]]),
    );
    return one.east * other.east + one.north * other.north >= 0;
  }
  const reaches = (a: Way, b: Way): boolean => a.paths[0].ahead.slice(0, REACH).includes(b.paths[0].ahead[0]);
  const shareTrack = (a: Way, b: Way): boolean => setOffAlike(a, b) && (reaches(a, b) || reaches(b, a));

  // On a loop, a bus passes one pole on its way out and on its way back, and faces the same way both times.
  const isBusStop = ways.every(({ line }) => line.mode === 'bus');
  const partWays = (a: Way, b: Way): boolean =>
    a.line === b.line && (platformOf(a) !== platformOf(b) || !setOffAlike(a, b));
  if (isBusStop && !ways.some((a) => ways.some((b) => partWays(a, b)))) return [];

  let groups = ways.map((way) => [way]);
  for (const goTogether of [shareTrack, shareOneWayPlatform]) {
    for (const way of ways) {
      for (const other of ways) {
        const [ours = [], theirs = []] = [way, other].map((one) => groups.find((group) => group.includes(one)));
        if (ours === theirs || !goTogether(way, other) || hasBothWays([...ours, ...theirs])) continue;
        const joined = ways.filter((one) => ours.includes(one) || theirs.includes(one));
        groups = [...groups.filter((group) => group !== ours && group !== theirs), joined];
      }
    }
  }
  groups.sort((a, b) => ways.indexOf(a[0]) - ways.indexOf(b[0]));
  return isBusStop && groups.length > MOST_BUS_HEADINGS ? [] : groups;
}

const known = new WeakMap<Network, Map<StationIndex, Way[][]>>();

/** A station's lines, grouped by the way that they leave it. None for a plain bus stop, where all go one way. */
export function waysByHeading(network: Network, station: StationIndex): Way[][] {
  const byStation = getOrAdd(known, network, () => new Map<StationIndex, Way[][]>());
  return getOrAdd(byStation, station, () => groupWays(network, station));
}

/** The furthest of the places that it often goes to. */
function endOf({ paths }: Way): string {
  const runs = (some: readonly Onward[]): number => sumBy(some, (path) => path.runs);
  const usual = [...groupBy(paths, ({ destination }) => destination).values()]
    .filter((same) => runs(same) >= USUAL_SHARE * runs(paths))
    .map(([path]) => path);
  return (minBy(usual, ({ ahead }) => -ahead.length) ?? paths[0]).destination;
}

function bearingOf(network: Network, station: StationIndex, ways: readonly Way[]): Heading['bearing'] {
  const from = (other: StationIndex): { east: number; north: number } =>
    offsetBetween(network.stations[station], network.stations[other]);
  const rounds = ways.map(({ paths: [{ visit }] }) =>
    platformsOf(network, network.patterns[visit.pattern]).map((platform) => platform.station),
  );
  if (rounds.every(isRing)) {
    const points = rounds[0].map(from);
    const area = sumBy(points.slice(1).entries(), ([i, to]) => points[i].east * to.north - to.east * points[i].north);
    return area <= 0 ? 'clockwise' : 'anticlockwise';
  }
  // Every station ahead has one vote, since neither the first bend nor the far end says where a line heads.
  const offsets = ways.flatMap(({ paths: [{ ahead }] }) => ahead.map(from));
  const votes = (axis: 'east' | 'north'): number =>
    sumBy(offsets, (offset) => offset[axis] / (Math.hypot(offset.east, offset.north) || 1));
  const east = votes('east');
  const north = votes('north');
  if (Math.abs(north) >= Math.abs(east)) return north > 0 ? 'north' : 'south';
  return east > 0 ? 'east' : 'west';
}

function signOf({ patterns, platforms }: Network, ways: readonly Way[]): string | undefined {
  const signs = ways.map(({ paths: [{ visit }] }) => platforms[patterns[visit.pattern].platforms[visit.position]].sign);
  return signs.every((sign) => sign === signs[0]) ? signs[0] : undefined;
}

/** The headings of the lines that are among `rows`: a weekend's diversion does not name a platform all week. */
export const headingsAt = (
  network: Network,
  station: StationIndex,
  rows: readonly Pick<Way, 'line' | 'direction'>[],
): Heading[] =>
  waysByHeading(network, station)
    .map((ways) =>
      ways.filter((way) => rows.some(({ line, direction }) => line === way.line && direction === way.direction)),
    )
    .filter((ways) => ways.length > 0)
    .map((ways) => ({
      ways: ways.map(({ line, direction }) => ({ lineCode: line.code, lineDir: direction })),
      ends: Array.from(new Set(ways.map(endOf)), (destination) => ({ destination })),
      next: Array.from(new Set(ways.map(({ paths }) => network.stations[paths[0].ahead[0]])), ({ code, name }) => ({
        stopCode: code,
        name,
      })),
      sign: signOf(network, ways),
      bearing: bearingOf(network, station, ways),
    }));
