// Where a vehicle is by the clock. A place is a stop's index plus the share of the way to the next.
import type { RideLeg, RideStop } from '#contracts/ride';
import { MINUTE, type Instant, type Seconds } from '../time/units';

export type Place = number;

export interface Anchor {
  place: Place;
  at: Instant;
}

/** A rider this far from the operator's times is on another of the line's vehicles. */
const OTHER_VEHICLE: Seconds = 3 * MINUTE;

export const lastStopOf = ({ stops }: RideLeg): RideStop => stops[stops.length - 1];

export function timeAt({ stops }: RideLeg, place: Place): Instant {
  const index = Math.min(Math.floor(place), stops.length - 2);
  return stops[index].time + (place - index) * (stops[index + 1].time - stops[index].time);
}

export function placeAt({ stops }: RideLeg, time: Instant): Place {
  const next = stops.findIndex((stop) => stop.time > time);
  if (next <= 0) return next === 0 ? 0 : stops.length - 1;
  return next - 1 + (time - stops[next - 1].time) / (stops[next].time - stops[next - 1].time);
}

/** How far the vehicle runs behind the leg's times: by where it was last seen, unless the operator has spoken since. */
export function lagOf(leg: RideLeg, anchor: Anchor | undefined): Seconds {
  if (!anchor) return 0;
  const lag = anchor.at - timeAt(leg, anchor.place);
  const isSuperseded = leg.report && leg.report.measuredAt > anchor.at + MINUTE && Math.abs(lag) < OTHER_VEHICLE;
  return isSuperseded ? 0 : lag;
}
