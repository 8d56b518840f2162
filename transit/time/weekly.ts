import { DAY, weekdayOf, type Day, type Instant, type Seconds } from './units';
import { instantOnWall, localDay, utcOffset } from './zone';

/** A time on the wall, on some days of the week. Monday is 1. */
export interface Weekly {
  weekdays: readonly number[];
  clock: Seconds;
}

export const clockOf = (time: Instant, timeZone: string): Seconds => (time + utcOffset(time, timeZone)) % DAY;

/** When it first comes round after an instant. */
export function nextWeekly({ weekdays, clock }: Weekly, after: Instant, timeZone: string): Instant {
  const timeOn = (day: Day): Instant => instantOnWall(day, clock, timeZone);
  let day = localDay(after, timeZone);
  while (!weekdays.includes(weekdayOf(day) + 1) || timeOn(day) <= after) day++;
  return timeOn(day);
}
