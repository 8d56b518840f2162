// A journey's minutes are taken between the times as they are printed, so that its steps and waits add up to its total.
import { secondsOf, type MergedStep } from '#transit/planner/legs';
import { fromIso, MINUTE, type Instant } from '#transit/time/units';
import { IN_STATION_METRES, minuteOf, type Journey } from './journeys';

export interface TimedStep extends MergedStep {
  minutes: number;
  /** Before a ride. */
  waitMinutes: number;
  /** A few steps from one platform to another, which a rider thinks of as the change itself. */
  isInStation: boolean;
}

export function timelineOf({ steps, rides, start, minutes: total }: Journey): TimedStep[] {
  let at: Instant = start;
  return steps.map((step, index) => {
    const ride = step.transitDetails?.stopDetails;
    const next = steps.at(index + 1)?.transitDetails?.stopDetails;
    const isChange = !ride && index > 0 && next !== undefined;
    const from = ride ? fromIso(ride.departureTime) : at;
    const spare = steps.at(index + 1)?.transitDetails?.spareSeconds ?? Infinity;
    // A change takes what the planner allowed for it, stairs and corridors too, rounded up as far as the time in hand allows.
    const walked = isChange
      ? Math.ceil(Math.max(secondsOf([step]), fromIso(next.departureTime) - at - spare) / MINUTE) * MINUTE
      : secondsOf([step]);
    const to = ride
      ? fromIso(ride.arrivalTime)
      : Math.min(from + walked, next ? fromIso(next.departureTime) : Infinity);
    const waitMinutes = minuteOf(from) - minuteOf(at);
    at = to;
    return {
      ...step,
      minutes: rides.length === 0 ? total : minuteOf(to) - minuteOf(from),
      waitMinutes,
      isInStation: isChange && step.distanceMeters <= IN_STATION_METRES,
    };
  });
}

/** Those that are shown as walks. */
export const walksOf = (journey: Journey): TimedStep[] =>
  timelineOf(journey).filter((step) => !step.transitDetails && !step.isInStation);
