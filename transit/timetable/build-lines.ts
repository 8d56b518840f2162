import type { Bounds } from '#contracts/common';
import { clusters, groupBy, minBy, sumBy } from '../collections';
import { boundsOf, overlap } from '../geo';
import { compareNames, slug } from '../text';
import { DAY, HOUR } from '../time/units';
import { badgeFor } from './badges';
import type { FeedBuild } from './feed-build';
import { claimCode, prefixed } from './codes';
import { lineColors } from './colors';
import { stopsOf, type DraftRoute, type DraftTrip, type FeedDraft } from './draft';
import type { Line, LineIndex } from './model';

/** About 500 m. Routes with one number are one line if they come this close; otherwise they only share a number. */
const SAME_LINE_DEGREES = 0.0025;
const FEWEST_NIGHT_TRIPS = 4;

interface Member {
  route: DraftRoute;
  trips: DraftTrip[];
  area: Bounds;
}

/** Adds a line for each agency's public line number, and returns the trips of each. */
export function buildLines(build: FeedBuild, trips: readonly DraftTrip[]): Map<LineIndex, DraftTrip[]> {
  const routes = [...groupBy(trips, (trip) => trip.route)]
    .map(([route, own]) => ({ route, trips: own, area: boundsOf(stopsOf(own), SAME_LINE_DEGREES) }))
    .sort((a, b) => compareNames(publicCode(a.route), publicCode(b.route)) || compareNames(a.route.name, b.route.name));
  const unnumbered = routes.filter(({ route }) => route.number === '').map(({ route }) => route.name);
  const tripsByLine = new Map<LineIndex, DraftTrip[]>();

  for (const [number, sharing] of groupBy(routes, ({ route }) => publicCode(route))) {
    const code = prefixed(build.prefix, number);
    const agencies = [...groupBy(sharing, ({ route }) => route.operator ?? '')].sort(
      ([one, a], [other, b]) => tripCount(b) - tripCount(a) || compareNames(one, other),
    );
    const former = agencies.length > 1 ? linesAmong(sharing, code, new Set()) : [];
    const lines = agencies.flatMap(([agency, own], rank) =>
      linesAmong(own, rank === 0 ? code : `${code}_${slug(agency)}`, build.lineCodes),
    );
    for (const { members, route, code: own } of lines) {
      const line = build.timetable.lines.length;
      const formerCodes = former.filter((one) => one.route === route && one.code !== own).map((one) => one.code);
      build.timetable.lines.push({
        ...lineOf(build, route, own, unnumbered),
        isNight: route.isNight === true || runsOnlyAtNight(members.flatMap((member) => member.trips)),
        formerCodes: formerCodes.length > 0 ? formerCodes : undefined,
      });
      for (const member of members) {
        const { id, agency } = member.route.splitFrom ?? member.route;
        build.ids.lines.set(member.route.id, line);
        build.ids.routes.push({ id, agency, line });
      }
      tripsByLine.set(
        line,
        members.flatMap((member) => member.trips),
      );
    }
  }
  return tripsByLine;
}

/** The lines that routes with one number make, each with its code and the route that it is named after. */
function linesAmong(
  sharing: readonly Member[],
  code: string,
  taken: Set<string>,
): { members: Member[]; route: DraftRoute; code: string }[] {
  const lines = clusters(sharing, (a, b) => a.route.mode === b.route.mode && overlap(a.area, b.area));
  return lines.map((members) => {
    const { route } = minBy(members, (member) => -member.trips.length) ?? members[0];
    return { members, route, code: claimCode(taken, lines.length > 1 ? `${code}_${slug(route.name)}` : code) };
  });
}

/** It follows the lines that run. A route with the number of one of those is only an unused variant of it. */
export function buildIdleLines(build: FeedBuild, idle: NonNullable<FeedDraft['idleRoutes']>): void {
  const { timetable, ids, prefix } = build;
  const known = new Set(timetable.lines.filter(({ feed }) => feed === ids.feed).map(({ number }) => number));
  for (const { route, stops } of idle.toSorted((a, b) => compareNames(publicCode(a.route), publicCode(b.route)))) {
    const line = lineOf(build, route, prefixed(prefix, publicCode(route)), []);
    if (known.has(line.number) || build.lineCodes.has(line.code)) continue;
    known.add(line.number);
    timetable.idleLines.push({ ...line, stations: stops.flatMap(({ id }) => ids.stations.get(id) ?? []) });
  }
}

const lineOf = ({ ids, namer }: FeedBuild, route: DraftRoute, code: string, unnumbered: readonly string[]): Line => ({
  feed: ids.feed,
  code,
  number: route.number || badgeFor(route.name, unnumbered),
  name: namer.name(route.name),
  operator: route.operator,
  phone: route.phone,
  mode: route.mode,
  ...lineColors(route.color),
  isNight: route.isNight ?? false,
  hasInferredDays: route.hasInferredDays ?? false,
});

/** Few feeds mark their night lines. One late trip, or a few first ones, do not make one. */
function runsOnlyAtNight(trips: readonly DraftTrip[]): boolean {
  const hourOf = ({ calls }: DraftTrip): number => (calls[0].departure % DAY) / HOUR;
  return (
    trips.length >= FEWEST_NIGHT_TRIPS &&
    trips.every((trip) => trip.headways.length === 0 && (hourOf(trip) >= 22 || hourOf(trip) < 7)) &&
    trips.some((trip) => hourOf(trip) >= 1 && hourOf(trip) < 4)
  );
}

const tripCount = (members: readonly Member[]): number => sumBy(members, ({ trips }) => trips.length);

const publicCode = (route: DraftRoute): string => route.number || slug(route.name);
