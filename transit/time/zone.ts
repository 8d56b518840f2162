import { getOrAdd } from '../collections';
import { DAY, HOUR, MINUTE, type Day, type Instant, type Seconds } from './units';

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

export function utcOffset(instant: Instant, timeZone: string): Seconds {
  const format = getOrAdd(
    offsetFormats,
    timeZone,
    () => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
  );
  const parts = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(instant * 1000));
  return parts ? (parts[1] === '-' ? -1 : 1) * (Number(parts[2]) * HOUR + Number(parts[3]) * MINUTE) : 0;
}

export function isTimeZone(name: string): boolean {
  try {
    utcOffset(0, name);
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
