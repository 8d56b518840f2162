// What a saved trip's card shows of the planner's answer.
import type { Arrival } from '#contracts/arrivals';
import type { LineBadge } from '#contracts/common';
import { isEvening } from '#store/favourites/trip-direction';
import type { TravelOptions } from '#store/slices/planner';
import { cardsOf } from '#transit/planner/cards';
import { fromIso, MINUTE, type Instant, type Seconds } from '#transit/time/units';
import { minuteOf, type Journey } from '../planner';

export const LATER_CHANCES = 2;
/** A rider who is this late can still make it up on the way to the stop. */
const LATE: Seconds = MINUTE;

/** When to leave the door, on which lines, and when that gets there. */
export interface Chance {
  start: Instant;
  end: Instant;
  lines: LineBadge[];
}

export const canBeCaught = ({ rides, start }: Journey, now: Instant): boolean =>
  rides.length === 0 || (start >= now - LATE && fromIso(rides[0].stopDetails.departureTime) >= now);

/** A line that goes on as itself is one ride to the eye. */
export const linesOf = ({ rides }: Journey): LineBadge[] =>
  rides
    .filter((ride, at) => !ride.staysOnBoard || ride.transitLine.lineCode !== rides[at - 1]?.transitLine.lineCode)
    .map(({ transitLine }) => transitLine);

/** Those that the planner's own list would show, with its first card's first. */
export const ranked = (journeys: readonly Journey[], { preference }: TravelOptions, isLatestBest = false): Journey[] =>
  cardsOf(journeys, {
    isLatestBest,
    fewerChanges: preference === 'FEWER_TRANSFERS',
    lessWalking: preference === 'LESS_WALKING',
  }).flatMap(({ best, others }) => [best, ...others]);

/** With a change, the next vehicle may not make the same connection, so only a direct ride's are taken. */
function repeatsOf({ rides, start, end }: Journey): Chance[] {
  if (rides.length !== 1) return [];
  const [{ stopDetails, transitLine, otherLines = [], nextDepartures = [] }] = rides;
  return nextDepartures.flatMap(({ lineNumber, departureTime, arrivalTime }) => {
    const line = [transitLine, ...otherLines].find((own) => own.lineNumber === lineNumber);
    if (!line) return [];
    return {
      start: start + fromIso(departureTime) - fromIso(stopDetails.departureTime),
      end: end + fromIso(arrivalTime) - fromIso(stopDetails.arrivalTime),
      lines: [line],
    };
  });
}

/** For whoever misses `first`: the next ways that no later one overtakes. */
export function chancesAfter(first: Journey, journeys: readonly Journey[]): Chance[] {
  const candidates = journeys
    .filter(({ rides }) => rides.length > 0)
    .flatMap((journey) => [{ start: journey.start, end: journey.end, lines: linesOf(journey) }, ...repeatsOf(journey)])
    .sort((a, b) => a.end - b.end || b.start - a.start);
  const chances: Chance[] = [];
  for (const chance of candidates) {
    if (minuteOf(chance.start) > minuteOf((chances.at(-1) ?? first).start)) chances.push(chance);
  }
  return chances.slice(0, LATER_CHANCES);
}

/** After the last of the night the planner falls back on long walks, which a chance's line and times would hide. */
export const upToLast = (chances: readonly Chance[], last: Instant, timeZone: string): Chance[] =>
  chances.filter(({ start }) => minuteOf(start) <= minuteOf(last) || !isEvening(start, timeZone));

export interface Cancellation {
  arrival: Arrival;
  stopName: string;
}

/**
 * The planner leaves out what is cancelled, so that is read from the boards where its journeys are boarded: the runs of
 * their lines that a rider who leaves between `now` and `until` would have taken.
 */
export function cancellationsOn(
  journeys: readonly Journey[],
  boards: ReadonlyMap<string, readonly Arrival[]>,
  now: Instant,
  until: Instant,
): Cancellation[] {
  const found = journeys.flatMap(({ rides, start }) =>
    rides.flatMap(({ stopDetails: { departureStop, departureTime }, transitLine, lineDir }) => {
      const toGetThere = fromIso(departureTime) - start;
      return (boards.get(departureStop.stopCode) ?? [])
        .filter((row) => row.status === 'cancelled' && row.lineCode === transitLine.lineCode && row.lineDir === lineDir)
        .filter(({ time }) => fromIso(time) >= now + toGetThere - LATE && fromIso(time) <= until + toGetThere)
        .map((arrival) => ({ arrival, stopName: departureStop.name }));
    }),
  );
  const keys = found.map(({ arrival }) => arrival.runId ?? arrival);
  return found
    .filter((_, at) => keys.indexOf(keys[at]) === at)
    .sort((a, b) => fromIso(a.arrival.time) - fromIso(b.arrival.time));
}
