import { clusters, groupBy, minBy } from '../collections';
import { boundsOf, overlap } from '../geo';
import { compareNames, slug } from '../text';
import type { FeedBuild } from './feed-build';
import { claimCode, prefixed } from './codes';
import { lineColors } from './colors';
import { stopsOf, type DraftRoute, type DraftTrip } from './draft';
import type { LineIndex } from './model';

/** About 500 m. Routes with one number are one line if they come this close; otherwise they only share a number. */
const SAME_LINE_DEGREES = 0.0025;

/** Adds a line for each public line number, and returns the trips of each. */
export function buildLines(build: FeedBuild, trips: readonly DraftTrip[]): Map<LineIndex, DraftTrip[]> {
  const routes = [...groupBy(trips, (trip) => trip.route)]
    .map(([route, own]) => ({ route, trips: own, area: boundsOf(stopsOf(own), SAME_LINE_DEGREES) }))
    .sort((a, b) => compareNames(publicCode(a.route), publicCode(b.route)) || compareNames(a.route.name, b.route.name));
  const tripsByLine = new Map<LineIndex, DraftTrip[]>();

  for (const [code, sharing] of groupBy(routes, ({ route }) => publicCode(route))) {
    const lines = clusters(sharing, (a, b) => a.route.mode === b.route.mode && overlap(a.area, b.area));
    for (const members of lines) {
      const { route } = minBy(members, (member) => -member.trips.length) ?? members[0];
      const line = build.timetable.lines.length;
      build.timetable.lines.push({
        feed: build.ids.feed,
        code: claimCode(
          build.lineCodes,
          prefixed(build.prefix, lines.length > 1 ? `${code}_${slug(route.name)}` : code),
        ),
        number: route.number || initials(route.name),
        name: build.namer.name(route.name),
        mode: route.mode,
        ...lineColors(route.color),
        isNight: route.isNight ?? false,
        hasInferredDays: route.hasInferredDays ?? false,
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

const publicCode = (route: DraftRoute): string => route.number || slug(route.name);

/** A badge for a line with a name but no number. */
function initials(name: string): string {
  const words = name.match(/[\p{L}\p{N}]{3,}/gu) ?? [name];
  return words.length === 1
    ? words[0]
    : words
        .slice(0, 3)
        .map((word) => word[0].toUpperCase())
        .join('');
}
