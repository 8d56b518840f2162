import { tzOffset } from '@date-fns/tz';
import { getOrAdd } from '../collections';
import { DAY, HOUR, MINUTE, type Day, type Instant, type Seconds } from './units';

/** Clocks change only on the quarter hour, and the library is slow to ask. */
const STEADY_FOR: Seconds = 15 * MINUTE;
const REMEMBERED_OFFSETS = 2000;
const offsets = new Map<string, Map<number, Seconds>>();

export function utcOffset(instant: Instant, timeZone: string): Seconds {
  const known = getOrAdd(offsets, timeZone, () => new Map<number, Seconds>());
  if (known.size > REMEMBERED_OFFSETS) known.clear();
  return getOrAdd(
    known,
    Math.floor(instant / STEADY_FOR),
    // Adding 0 turns the library's -0, for UTC, into 0.
    () => Math.round(tzOffset(timeZone, new Date(instant * 1000)) * MINUTE) + 0,
  );
}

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
