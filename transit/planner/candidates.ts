import { minBy, sumBy } from '../collections';
import { DAY, HOUR, MINUTE, type Instant, type Seconds } from '../time/units';
import { NOTICEABLE_WALK } from './choose';
import { nearestOf } from './doors';
import type { Engine } from './engine';
import type { Journey, Ride } from './journey';
import { bestByRides, costOf, probe, type Found, type Probe, type Scope, type Trip } from './probe';
import { linesLike } from './same-job';
import { arrivalOf, departureOf, type Schedule } from './schedule/model';
import { likelyDuration } from './search';

/** An alternative that ends this long after the best one belongs among the later results. */
const SPREAD: Seconds = 2 * HOUR;
export const MOST_RIDES = 6;
/** So many next departures are sought, first among those that end `SOON` after the best. */
const NEXT_DEPARTURES = 2;
const SOON: Seconds = 30 * MINUTE;
/** In a straight line: how much further than the nearest stop, and how far at a change, the least walking may go. */
const SHORT_WALK_METRES = 150;
/** A weekly bus is still found. */
const LOOK_AHEAD: Seconds = 8 * DAY;
/** Searches of successive days overlap by this, so that no shorter journey falls between two. */
const OVERLAP: Seconds = 6 * HOUR;

/** Journeys worth comparing, from the first day on which there are any. The best one is among them. */
export function findCandidates(
  engine: Engine,
  trip: Trip,
  time: Instant,
  scheduleAt: (instant: Instant) => Schedule,
): Journey[] {
  const { way } = trip;
  let { schedule } = trip;
  for (let from = time; Math.abs(from - time) < LOOK_AHEAD; schedule = scheduleAt(from)) {
    const found = candidatesFrom(engine, { ...trip, schedule }, from);
    if (found.length > 0 || (from === time && !isEverConnected(engine, trip))) return found;
    from = schedule.base + (way === 1 ? schedule.until : schedule.from) - OVERLAP * way;
  }
  return [];
}

function candidatesFrom(engine: Engine, trip: Trip, from: Instant): Journey[] {
  const { schedule, way } = trip;
  const open = { until: Infinity * way, mostRides: MOST_RIDES, likelyDuration: likelyDuration(trip.metres) };
  const { endings, journeyTo, narrow } = probe(engine, trip, from, open);
  const earliest = endings.toSorted((a, b) => a.time - b.time || costOf(a) - costOf(b)).at(0);
  if (!earliest) return [];
  const best = journeyTo(earliest);
  const others = bestByRides(endings).filter((ending) => ending !== earliest && ending.time <= earliest.time + SPREAD);

  const within = (spread: Seconds): Scope => ({
    until: schedule.base + (earliest.time + spread) * way,
    mostRides: Math.min(MOST_RIDES, earliest.rides + 1),
  });
  const soon = narrow(within(SOON));
  const next = departuresAfter(engine, trip, best, soon, NEXT_DEPARTURES);
  const found = [best, ...others.map(journeyTo), ...withShortWalks(engine, trip, best, from, soon), ...next];
  // Where service is sparse, each one more would cost a search of the whole network, so it keeps to the lines found.
  const familiar =
    earliest.rides === 1
      ? trip
      : {
          ...trip,
          lines: linesOf(
            trip,
            found.map(({ journey }) => journey),
          ),
        };
  const later = departuresAfter(engine, familiar, next.at(-1) ?? best, within(SPREAD), NEXT_DEPARTURES - next.length);
  return [...found, ...otherWays(engine, trip, best.journey, from, soon), ...later].map(({ journey }) => journey);
}

export function linesOf({ lines }: Trip, journeys: readonly Journey[]): Uint8Array {
  const used = new Uint8Array(lines.length);
  for (const { rides, schedule } of journeys) for (const { run } of rides) used[schedule.paths[run.path].line] = 1;
  return used;
}

function easiest({ endings, journeyTo }: Probe): Found[] {
  const ending = minBy(endings, costOf);
  return ending ? [journeyTo(ending)] : [];
}

/** The best without the lines of each of a journey's two longest rides, and then without the next best's either. */
function otherWays(engine: Engine, trip: Trip, best: Journey, from: Instant, scope: Scope): Found[] {
  const longestFirst = ({ rides }: Journey): Ride[] =>
    rides.toSorted(
      (a, b) =>
        arrivalOf(b.run, b.to) - departureOf(b.run, b.from) - arrivalOf(a.run, a.to) + departureOf(a.run, a.from),
    );
  function without(rides: readonly Ride[]): Found[] {
    const lines = trip.lines.slice();
    for (const ride of rides) for (const line of linesLike(engine.network, trip.schedule, ride)) lines[line] = 0;
    return easiest(probe(engine, { ...trip, lines }, from, scope));
  }
  const [longest, ...shorter] = longestFirst(best);
  const second = without([longest]);
  const third =
    shorter.length > 0 ? [shorter[0]] : second.flatMap(({ journey }) => [longest, longestFirst(journey)[0]]);
  return third.length > 0 ? [...second, ...without(third)] : second;
}

function withShortWalks(engine: Engine, trip: Trip, best: Found, from: Instant, scope: Scope): Found[] {
  const least = sumBy([trip.sources, trip.targets], (doors) => minBy(doors, (door) => door.seconds)?.seconds ?? 0);
  if (best.journey.walking - least < NOTICEABLE_WALK) return [];
  const gait = { ...trip.gait, longestMetres: Math.min(trip.gait.longestMetres, SHORT_WALK_METRES) };
  const [sources, targets] = [trip.sources, trip.targets].map((doors) => nearestOf(doors, SHORT_WALK_METRES));
  return easiest(probe(engine, { ...trip, gait, sources, targets }, from, scope));
}

/** What a rider who has missed a journey takes instead, and so on. */
function departuresAfter(engine: Engine, trip: Trip, missed: Found, scope: Scope, count: number): Found[] {
  if (count <= 0) return [];
  return easiest(probe(engine, trip, missed.lastChance + trip.way, scope)).flatMap((next) => [
    next,
    ...departuresAfter(engine, trip, next, scope, count - 1),
  ]);
}

/** Whether any lines join the two ends at all, which spares a week of searches where none do. */
function isEverConnected({ changesOf }: Engine, { schedule, way, gait, lines, sources, targets }: Trip): boolean {
  const { calls, paths } = schedule;
  const changes = changesOf(gait, way);
  const ready = new Set(sources.map(({ platform }) => platform));
  const alighted = new Set<number>();
  const seen = new Set<number>();
  for (const platform of ready) {
    for (let call = calls.first[platform]; call < calls.first[platform + 1]; call++) {
      const path = calls.paths[call];
      if (seen.has(path) || !lines[paths[path].line]) continue;
      seen.add(path);
      // Stops behind count too, which errs on the side of searching.
      for (const stop of paths[path].platforms) {
        if (alighted.has(stop)) continue;
        alighted.add(stop);
        for (let at = changes.first[stop]; at < changes.endOf(stop); at++) ready.add(changes.to[at]);
      }
    }
  }
  return targets.some(({ platform }) => alighted.has(platform));
}
