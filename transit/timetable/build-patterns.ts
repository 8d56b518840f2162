import type { Direction } from '#contracts/common';
import { getOrAdd, groupBy, minBy } from '../collections';
import { hash } from '../hash';
import { compareNames } from '../text';
import type { PlatformOf } from './build-transfers';
import type { FeedBuild } from './feed-build';
import { directionsOf } from './directions';
import { outlineOf, type DraftTrip, type Outline } from './draft';
import type { LineIndex, Pattern, Profile, Station } from './model';
import { groupByProfile } from './profiles';
import { signRings } from './rings';

interface Run {
  start: number;
  profile: number;
  service: number;
  approximate: boolean;
  block: number;
  number: string;
}

type Shape = Pick<
  Pattern,
  'destination' | 'via' | 'signs' | 'platforms' | 'boards' | 'alights' | 'pickups' | 'dropOffs' | 'accessible'
>;

/** Folds a line's trips into patterns. */
export function buildPatterns(
  build: FeedBuild,
  line: LineIndex,
  trips: readonly DraftTrip[],
  platformOf: PlatformOf,
): void {
  const variants = [...groupBy(trips, variantKeys(build, platformOf)).values()].map((same) => ({
    shape: shapeOf(build, same[0], platformOf),
    trips: same,
  }));
  const directions = directionsOf(
    variants.map(({ shape, trips: same }) => ({
      stations: stationsOf(build, shape),
      stated: same[0].direction,
      trips: same.length,
    })),
  );
  if (variants.some(({ trips: same }, i) => same[0].direction !== directions[i])) build.ids.redirected.add(line);
  // Headsigns that differ only in their raw spelling come out as one pattern.
  const keyed = variants.map((variant, i) => ({ ...variant, direction: directions[i] }));
  signRings(keyed.map(({ shape, direction }) => ({ shape, direction, stations: stationsOf(build, shape) })));
  const merged = [...groupBy(keyed, ({ shape, direction }) => describe(build, line, direction, shape))];
  for (const [description, alike] of merged.sort(([a], [b]) => compareNames(a, b))) {
    const kinds = [...groupBy(alike, ({ shape }) => rulesOf(build, shape))].sort(([a], [b]) => compareNames(a, b));
    kinds.forEach(([, same], nth) => {
      const { shape, direction } = same[0];
      const own = same.flatMap((variant) => variant.trips);
      const timing = buildRuns(build, own);
      const drawn = commonestShape(own);
      if (drawn !== undefined) build.ids.shapes.set(build.timetable.patterns.length, drawn);
      const key = hash(nth === 0 ? description : `${description}${nth}`).toString(36);
      build.timetable.patterns.push({ key, line, direction, ...shape, ...timing });
    });
  }
}

/** What else may keep apart trips that have the same calls. */
function rulesOf({ timetable }: FeedBuild, { platforms, pickups, dropOffs, accessible, via }: Shape): string {
  const copies = platforms.filter((platform) => timetable.platforms[platform].copyOf !== undefined);
  return JSON.stringify([copies.join(), pickups, dropOffs, accessible, via]);
}

const commonestShape = (trips: readonly DraftTrip[]): string | undefined =>
  minBy(
    groupBy(trips, (trip) => trip.shape),
    ([id, same]) => (id === undefined ? 0 : -same.length),
  )?.[0];

/** Gives trips that riders cannot tell apart, but for their times, the same key. */
function variantKeys({ timetable }: FeedBuild, platformOf: PlatformOf): (trip: DraftTrip) => string {
  const numbers = new Map<string, number>();
  const byOutline = new Map<Outline, number>();
  function numberOf(trip: DraftTrip): number {
    let text = '';
    for (const { stop, boards, alights, pickup, dropOff, headsign } of outlineOf(trip))
      text += `\n${platformOf(trip, stop)}${pickup ?? (boards ? '+' : '-')}${dropOff ?? (alights ? '+' : '-')}${headsign}`;
    return getOrAdd(numbers, text, () => numbers.size);
  }
  // A feed's copies of platforms come last. With any, trips that share an outline may still call at different ones.
  const hasCopies = timetable.platforms.at(-1)?.copyOf !== undefined;
  return (trip) => {
    const calls = hasCopies ? numberOf(trip) : getOrAdd(byOutline, outlineOf(trip), () => numberOf(trip));
    return `${calls} ${trip.direction ?? ''}${trip.accessible ?? ''} ${trip.headsign}\n${trip.via ?? ''}`;
  };
}

function shapeOf(build: FeedBuild, trip: DraftTrip, platformOf: PlatformOf): Shape {
  const { calls, headsign, accessible } = trip;
  const platforms = Int32Array.from(calls, (call) => platformOf(trip, call.stop));
  const pickups = calls.map((call, position) => (position < calls.length - 1 ? (call.pickup ?? null) : null));
  const dropOffs = calls.map((call, position) => (position > 0 ? (call.dropOff ?? null) : null));
  const lastStop = stationsOf(build, { platforms })[calls.length - 1];
  const signs = calls.map((call) => build.namer.destination(call.headsign) || undefined);
  return {
    destination: build.namer.destination(headsign) || build.namer.destination(lastStop.name),
    via: trip.via === undefined ? undefined : build.namer.name(trip.via),
    signs: signs.some(Boolean) ? signs : undefined,
    platforms,
    boards: Uint8Array.from(calls, (call, position) => Number(call.boards && position < calls.length - 1)),
    alights: Uint8Array.from(calls, (call, position) => Number(call.alights && position > 0)),
    pickups: pickups.some(Boolean) ? pickups : undefined,
    dropOffs: dropOffs.some(Boolean) ? dropOffs : undefined,
    accessible,
  };
}

function stationsOf({ timetable }: FeedBuild, { platforms }: Pick<Shape, 'platforms'>): Station[] {
  return Array.from(platforms, (platform) => timetable.stations[timetable.platforms[platform].station]);
}

/** All that a rider could tell one pattern from another by, without any index or GTFS id. */
function describe(build: FeedBuild, line: LineIndex, direction: Direction, shape: Shape): string {
  const calls = stationsOf(build, shape).map(({ code }, i) => {
    const { lat, lng, label } = build.timetable.platforms[shape.platforms[i]];
    return [code, lat, lng, label, shape.boards[i], shape.alights[i], shape.signs?.[i]];
  });
  return JSON.stringify([build.timetable.lines[line].code, direction, shape.destination, calls]);
}

function buildRuns(build: FeedBuild, trips: readonly DraftTrip[]): Pick<Pattern, 'profiles' | 'runs'> {
  const pattern = build.timetable.patterns.length;
  const profiles: Profile[] = [];
  const runs: Run[] = [];

  for (const { profile: times, trips: same } of groupByProfile(trips)) {
    const profile = profiles.push(times) - 1;
    for (const { trip, start: first, sequences } of same) {
      const service = build.serviceIndex(trip.service);
      // The runs of a headway trip are many vehicles, whatever block it names.
      const block = trip.block === undefined || trip.headways.length > 0 ? 0 : build.blockNumber(trip.block);
      const number = trip.number ?? '';
      const own = startsOf(trip, first);
      for (const { start, approximate } of own) runs.push({ start, approximate, profile, service, block, number });
      build.ids.trips.set(trip.id, { pattern, profile, service, starts: own.map((run) => run.start), sequences });
    }
  }
  runs.sort((a, b) => a.start - b.start || a.profile - b.profile || a.service - b.service);
  return {
    profiles,
    runs: {
      starts: new Int32Array(runs.map((run) => run.start)),
      profiles: new Int32Array(runs.map((run) => run.profile)),
      services: new Int32Array(runs.map((run) => run.service)),
      approximate: new Uint8Array(runs.map((run) => Number(run.approximate))),
      blocks: runs.some((run) => run.block > 0) ? new Int32Array(runs.map((run) => run.block)) : undefined,
      numbers: runs.some((run) => run.number) ? runs.map((run) => run.number) : undefined,
    },
  };
}

function startsOf({ headways }: DraftTrip, start: number): Pick<Run, 'start' | 'approximate'>[] {
  if (headways.length === 0) return [{ start, approximate: false }];
  return headways.flatMap(({ from, until, every, exact }) =>
    Array.from({ length: Math.ceil((until - from) / every) }, (_, n) => ({
      start: from + n * every,
      approximate: !exact,
    })),
  );
}
