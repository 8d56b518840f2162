import { minBy } from '../collections';
import { HOUR, MINUTE, type Instant, type Seconds } from '../time/units';
import { instantOnWall, localDay } from '../time/zone';
import { linesOf, MOST_RIDES } from './candidates';
import type { Engine } from './engine';
import type { Journey } from './journey';
import { probe, type Trip } from './probe';

/** On the wall. Nearly everywhere, one day's last vehicle is in by then, and the next day's first is not yet out. */
const NIGHT_ENDS: Seconds = 4 * HOUR;
/** From 18:00. An earlier journey is looked into only if the rider asks for the last. */
const NIGHT_LASTS: Seconds = 10 * HOUR;
/** Service has stopped if nothing arrives for this long. */
const BREAK: Seconds = 90 * MINUTE;

export function nightEndAfter(time: Instant, timeZone: string): Instant {
  const day = localDay(time, timeZone);
  const today = instantOnWall(day, NIGHT_ENDS, timeZone);
  return today > time ? today : instantOnWall(day + 1, NIGHT_ENDS, timeZone);
}

/** Those of a trip's journeys after which nothing gets there before the morning. */
export function lastOfNight(engine: Engine, trip: Trip, journeys: readonly Journey[], isAsked = false): Set<Journey> {
  const latest = minBy(journeys, ({ leaves }) => -leaves);
  if (!latest) return new Set();
  const { schedule, leaves, arrives } = latest;
  const nightEnd = nightEndAfter(leaves, engine.network.timeZone);
  if (!isAsked && nightEnd - leaves > NIGHT_LASTS) return new Set();
  const by = Math.max(nightEnd, arrives + BREAK);
  const { sources, targets } = trip.way === 1 ? trip : { sources: trip.targets, targets: trip.sources };
  const finalRun = latest.rides.at(-1)?.run;
  function hasLater(lines: Uint8Array, after: Instant): boolean {
    const onward = { ...trip, lines, schedule, way: 1 as const, sources, targets };
    const { endings, journeyTo } = probe(engine, onward, after + 1, { until: by, mostRides: MOST_RIDES });
    if (endings.length === 0) return false;
    // Leaving later may still make the same vehicle, and then it is what follows that counts.
    return (
      endings.some(({ boarding }) => boarding.run !== finalRun) || hasLater(lines, journeyTo(endings[0]).lastChance)
    );
  }
  // Most often the same lines run again, which spares a search of all the others.
  if (hasLater(linesOf(trip, journeys), leaves) || hasLater(trip.lines, leaves)) return new Set();
  // Whoever misses its first vehicle has none left either, wherever they meant to get off.
  return new Set(
    journeys.filter(({ rides }) => rides.at(-1)?.run === finalRun || rides[0].run === latest.rides[0].run),
  );
}
