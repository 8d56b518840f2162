import { getOrAdd, groupBy, lowerBound, minBy } from '../collections';
import type { Seconds } from '../time/units';
import {
  outlineOf,
  stationOf,
  type DraftContinuation,
  type DraftPassage,
  type DraftStop,
  type DraftTransfer,
  type DraftTrip,
  type FeedDraft,
  type TransferScope,
} from './draft';
import type { FeedBuild } from './feed-build';
import { NO_TRANSFER, type Continuation, type PlatformIndex, type Transfer } from './model';

/** The platform at which a trip calls: the stop's own, or a copy if the trip has rules of its own there. */
export type PlatformOf = (trip: DraftTrip, stop: DraftStop) => PlatformIndex;

/** A stop's platform or one of its copies, and the route or trip that it is for. */
interface Berth extends TransferScope {
  platform: PlatformIndex;
}

/** The routes and trips that a stop's rules name. */
type Named = Record<'routes' | 'trips', Set<string>>;

/** The least that a change along pathways is given, as any other is: their times have no margin. */
const LEAST_PASSAGE: Seconds = 60;

const routeIdOf = ({ route }: DraftTrip): string => (route.splitFrom ?? route).id;

const covers = (scope: TransferScope | undefined, { route, trip }: TransferScope): boolean =>
  scope?.trip === undefined ? scope?.route === undefined || scope.route === route : scope.trip === trip;

/** With these weights, the sum of a rule's two sides follows the order of specificity in the GTFS reference. */
const weightOf = ({ route, trip }: TransferScope = {}): number =>
  trip !== undefined ? 3 : Number(route !== undefined);

/** Adds a feed's transfer rules and pathways, platform by platform. */
export function buildTransfers(
  build: FeedBuild,
  served: ReadonlySet<DraftStop>,
  { trips, transfers: rules = [], passages = [] }: FeedDraft,
): PlatformOf {
  const byStation = groupBy(served, stationOf);
  const stopsAt = (stop: DraftStop): DraftStop[] => byStation.get(stop) ?? (served.has(stop) ? [stop] : []);
  const ownPlatform = (stop: DraftStop): PlatformIndex => build.ids.platforms.get(stop.id) ?? -1;
  const named = new Map<DraftStop, Named>();
  function name(place: DraftStop, { route, trip }: TransferScope): void {
    for (const stop of stopsAt(place)) {
      const own = getOrAdd(named, stop, (): Named => ({ routes: new Set(), trips: new Set() }));
      if (trip !== undefined) own.trips.add(trip);
      else if (route !== undefined) own.routes.add(route);
    }
  }
  for (const { from, to, arriving, leaving } of rules) {
    if (arriving) name(from, arriving);
    if (leaving) name(to, leaving);
  }
  const copies = copyPlatforms(build, trips, named);
  const berthsAt = (stop: DraftStop, scope?: TransferScope): Berth[] =>
    stopsAt(stop)
      .flatMap((own) => [{ platform: ownPlatform(own) }, ...(copies.get(own) ?? [])])
      .filter((berth) => covers(scope, berth));

  const pairs = new Map<
    string,
    { from: PlatformIndex; to: PlatformIndex; rule?: DraftTransfer; passage?: DraftPassage }
  >();
  function state(starts: Berth[], ends: Berth[], word: { rule: DraftTransfer } | { passage: DraftPassage }): void {
    for (const { platform: from } of starts) {
      for (const { platform: to } of ends)
        pairs.set(`${from} ${to}`, { ...pairs.get(`${from} ${to}`), from, to, ...word });
    }
  }
  for (const passage of passages) state(berthsAt(passage.from), berthsAt(passage.to), { passage });
  // The most specific comes last, and stands. Between equals, a rule for a platform wins over its station's.
  const specificity = ({ from, to, arriving, leaving }: DraftTransfer): number =>
    3 * (weightOf(arriving) + weightOf(leaving)) + Number(served.has(from)) + Number(served.has(to));
  for (const rule of rules.toSorted((a, b) => specificity(a) - specificity(b))) {
    state(berthsAt(rule.from, rule.arriving), berthsAt(rule.to, rule.leaving), { rule });
  }
  for (const { from, to, rule, passage } of [...pairs.values()].sort((a, b) => a.from - b.from || a.to - b.to)) {
    const transfer = transferOf(from, to, rule?.seconds, passage);
    if (transfer) build.timetable.transfers.push(transfer);
  }

  return (trip, stop) => {
    const own = copies.get(stop)?.filter((berth) => covers(berth, { route: routeIdOf(trip), trip: trip.id }));
    return (own && minBy(own, (berth) => -weightOf(berth))?.platform) ?? ownPlatform(stop);
  };
}

/** A copy of each stop's platform for every trip, and else every route, that calls there and is named in its rules. */
function copyPlatforms(
  { timetable: { platforms }, ids }: FeedBuild,
  trips: readonly DraftTrip[],
  named: ReadonlyMap<DraftStop, Named>,
): Map<DraftStop, Berth[]> {
  const copies = new Map<DraftStop, Berth[]>();
  if (named.size === 0) return copies;
  for (const own of trips) {
    const route = routeIdOf(own);
    for (const { stop } of outlineOf(own)) {
      const trip = named.get(stop)?.trips.has(own.id) ? own.id : undefined;
      if (trip === undefined && !named.get(stop)?.routes.has(route)) continue;
      const berths = getOrAdd(copies, stop, (): Berth[] => []);
      if (berths.some((berth) => berth.route === route && berth.trip === trip)) continue;
      const copyOf = ids.platforms.get(stop.id) ?? -1;
      berths.push({ route, trip, platform: platforms.push({ ...platforms[copyOf], copyOf }) - 1 });
    }
  }
  return copies;
}

function transferOf(
  from: PlatformIndex,
  to: PlatformIndex,
  ruled: DraftTransfer['seconds'],
  passage: DraftPassage | undefined,
): Transfer | undefined {
  if (ruled === null) return [from, to, NO_TRANSFER];
  if (!passage) return ruled === undefined ? undefined : [from, to, ruled];
  const { seconds, statedSeconds, stepFreeSeconds, lifts } = passage;
  const stepFree = stepFreeSeconds === null ? NO_TRANSFER : Math.max(ruled ?? 0, stepFreeSeconds);
  if (ruled === undefined)
    return [from, to, seconds === null ? NO_TRANSFER : Math.max(LEAST_PASSAGE, seconds), stepFree, lifts];
  // At a timed transfer the vehicle waits, however long the way is.
  return [from, to, ruled === 0 ? 0 : Math.max(ruled, statedSeconds), stepFree, lifts];
}

/** It follows the patterns. A headway trip is many vehicles, so it goes on as nothing. */
export function buildContinuations({ timetable, ids }: FeedBuild, stated: readonly DraftContinuation[]): void {
  function runOf(id: string): Continuation['from'] | undefined {
    const trip = ids.trips.get(id);
    if (trip?.starts.length !== 1) return undefined;
    const { starts, profiles, services } = timetable.patterns[trip.pattern].runs;
    let run = lowerBound(starts, trip.starts[0]);
    while (profiles[run] !== trip.profile || services[run] !== trip.service) run++;
    return [trip.pattern, run];
  }
  for (const continuation of stated) {
    const from = runOf(continuation.from);
    const to = runOf(continuation.to);
    if (from && to) timetable.continuations.push({ from, to, staysAboard: continuation.staysAboard });
  }
}
