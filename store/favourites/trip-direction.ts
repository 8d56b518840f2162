import type { Point } from '#contracts/common';
import type { TripEnd, TripFavourite } from '#contracts/stored';
import { metresBetween } from '#transit/geo';
import { DAY, HOUR, type Instant, type Seconds } from '#transit/time/units';
import { utcOffset } from '#transit/time/zone';

/** A day of travel starts where the planner's night ends. */
const MORNING: Seconds = 4 * HOUR;
const AFTERNOON: Seconds = 13 * HOUR;
const EVENING: Seconds = 18 * HOUR;
/** A rider this near an end sets out from it. */
const NEAR_METRES = 600;

const timeOfDay = (instant: Instant, timeZone: string): Seconds => (instant + utcOffset(instant, timeZone)) % DAY;

export function partOfDayAt(instant: Instant, timeZone: string): TripFavourite['partOfDay'] {
  const time = timeOfDay(instant, timeZone);
  return time >= MORNING && time < AFTERNOON ? 'morning' : 'afternoon';
}

export function isEvening(instant: Instant, timeZone: string): boolean {
  const time = timeOfDay(instant, timeZone);
  return time >= EVENING || time < MORNING;
}

/** The way back from "my location" would lead to where the rider already is. */
export const isReversible = ({ from, to }: { from: TripEnd; to: TripEnd }): boolean => from !== 'here' && to !== 'here';

/** Whether the rider likely wants a trip's way back: by where they are, if that is at an end, else by the time of day. */
export function isLikelyBack(
  { from, to, partOfDay }: TripFavourite,
  now: TripFavourite['partOfDay'],
  position?: { point: Point; accuracyMetres: number },
): boolean {
  if (from === 'here' || to === 'here') return false;
  if (position) {
    const [toStart, toEnd] = [from, to].map((end) => metresBetween(end, position.point));
    const isClear = Math.abs(toStart - toEnd) > 2 * position.accuracyMetres;
    if (isClear && Math.min(toStart, toEnd) <= NEAR_METRES) return toEnd < toStart;
  }
  return now !== partOfDay;
}
