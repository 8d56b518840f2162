import { tzOffset } from '@date-fns/tz';
import { DAY, HOUR, MINUTE, type Day, type Instant, type Seconds } from './units';

export const utcOffset = (instant: Instant, timeZone: string): Seconds =>
  // Adding 0 turns the library's -0, for UTC, into 0.
  Math.round(tzOffset(timeZone, new Date(instant * 1000)) * MINUTE) + 0;

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

/** The date on the wall in a zone. */
export const localDay = (instant: Instant, timeZone: string): Day =>
  Math.floor((instant + utcOffset(instant, timeZone)) / DAY);

/** The instant from which a service day's times count: noon minus 12 hours, which is not 00:00 when clocks change. */
export function serviceDayStart(day: Day, timeZone: string): Instant {
  const noonInUtc = day * DAY + 12 * HOUR;
  const roughNoon = noonInUtc - utcOffset(noonInUtc, timeZone);
  return day * DAY - utcOffset(roughNoon, timeZone);
}

/** When the wall clock in a zone reads a time of day. One that a change of clocks skips is taken an hour on. */
export function instantOnWall(day: Day, time: Seconds, timeZone: string): Instant {
  const wall = day * DAY + time;
  const [before, after] = [wall - DAY, wall + DAY].map((near) => wall - utcOffset(near, timeZone));
  return [before, after].find((instant) => instant + utcOffset(instant, timeZone) === wall) ?? before;
}
