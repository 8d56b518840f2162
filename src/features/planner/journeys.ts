import type { Route, RouteNotice, TransitDetails } from '#contracts/routes';
import { sumBy } from '#transit/collections';
import { isLive } from '#transit/live/freshness';
import { gapNotices } from '#transit/planner/answer/notices';
import { wholeMinutes } from '#transit/planner/answer/texts';
import { parseDuration, legTimes, mergedSteps, ridesOf, type MergedStep } from '#transit/planner/legs';
import { fromIso, MINUTE, toIso, type Instant } from '#transit/time/units';
import type { When } from './address';

/** A route as the screens read it. */
export interface Journey {
  route: Route;
  steps: MergedStep[];
  rides: TransitDetails[];
  start: Instant;
  end: Instant;
  /** Between the two times as they are printed, so that the three figures add up. */
  minutes: number;
}

export const minuteOf = (instant: Instant): number => Math.floor(instant / MINUTE);

export const minutesOf = (step: MergedStep): number => Math.max(1, wholeMinutes(parseDuration(step.staticDuration)));

/** Not by `estimated`, which a change inside a station lacks, and so does any walk that the first release planned. */
export const isEstimate = ({ transitDetails, turns }: Pick<MergedStep, 'transitDetails' | 'turns'>): boolean =>
  !transitDetails && !turns;

/** A walk this short is no step of its own. */
export const IN_STATION_METRES = 30;

/** From a stop's name on the map to its platform. */
const isAtTheStop = (step: MergedStep): boolean =>
  !step.transitDetails && step.distanceMeters <= IN_STATION_METRES && parseDuration(step.staticDuration) < MINUTE;

const withoutTinyEnds = (steps: MergedStep[]): MergedStep[] =>
  steps.filter((step, at) => steps.length === 1 || (at > 0 && at < steps.length - 1) || !isAtTheStop(step));

/** In the whole minutes that its step shows, or the card above it could be one off. */
function timesOnFoot(steps: readonly MergedStep[], { kind, time }: When): Pick<Journey, 'start' | 'end'> {
  const seconds = sumBy(steps, minutesOf) * MINUTE;
  return kind === 'arrival' ? { start: time - seconds, end: time } : { start: time, end: time + seconds };
}

export function journeyOf(route: Route, when: When): Journey {
  const steps = withoutTinyEnds(route.legs.flatMap(mergedSteps));
  const rides = ridesOf(steps);
  const { start, end } =
    rides.length > 0
      ? legTimes(steps, { [`${when.kind}Time`]: toIso(when.time) }, when.time)
      : timesOnFoot(steps, when);
  return { route, steps, rides, start, end, minutes: Math.max(1, minuteOf(end) - minuteOf(start)) };
}

export const hasLeft = ({ rides }: Journey, now: Instant): boolean =>
  rides.length > 0 && fromIso(rides[0].stopDetails.departureTime) < now;

/** A gap in service is told from the rides on screen: one that spends the night at a stop is not, and hides none. */
export function noticesOf(
  { notices = [], when }: { notices?: RouteNotice[]; when: When },
  shown: readonly Journey[],
): RouteNotice[] {
  const times = shown.flatMap(({ rides, start, end }) =>
    rides.length === 0 ? [] : when.kind === 'arrival' ? end : start,
  );
  if (times.length === 0) return notices;
  return [...gapNotices(when.time, times), ...notices.filter(({ kind }) => kind !== 'noService')];
}

export type Certainty = 'live' | 'lastKnown' | 'approximate' | 'scheduled';

/** An answer may have been in a pocket for a while, so its live marks are aged here. */
export function certaintyOf({ report, approximate }: TransitDetails, now: Instant): Certainty {
  if (report) return isLive(fromIso(report.measuredAt), report.liveSeconds, now) ? 'live' : 'lastKnown';
  return approximate ? 'approximate' : 'scheduled';
}

/** The times that give the results just before and just after these. */
export function neighboursOf(journeys: readonly Journey[]): { earlier: When; later: When } | undefined {
  const withRides = journeys.filter(({ rides }) => rides.length > 0);
  if (withRides.length === 0) return undefined;
  // One that is here for its short walk or few changes may lie far out, and plain departures before it would be skipped.
  const plain = withRides.filter(({ route }, index) => index === 0 || route.routeLabels.length === 1);
  return {
    earlier: { kind: 'arrival', time: minuteOf(Math.min(...plain.map(({ end }) => end)) - 1) * MINUTE },
    later: { kind: 'departure', time: (minuteOf(Math.max(...plain.map(({ start }) => start))) + 1) * MINUTE },
  };
}
