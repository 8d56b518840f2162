import { getOrAdd } from '#transit/collections';
import { DAY, type Day, type Instant } from '#transit/time/units';

// Boards are redrawn every second, and a formatter costs far more to make than to use.
const dateFormats = new Map<string, Intl.DateTimeFormat>();
const numberFormats = new Map<string, Intl.NumberFormat>();
const listFormats = new Map<string, Intl.ListFormat>();

/** Every clock time on screen comes from here: 24 hours, in the network's zone. */
export const formatClock = (instant: Instant, timeZone: string): string =>
  getOrAdd(
    dateFormats,
    `clock ${timeZone}`,
    () => new Intl.DateTimeFormat('en-GB', { timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' }),
  ).format(instant * 1000);

export function formatDay(day: Day, locale: string, detail: 'weekday' | 'year'): string {
  const extra = detail === 'year' ? ({ year: 'numeric' } as const) : ({ weekday: 'long' } as const);
  const format = getOrAdd(
    dateFormats,
    `${detail} ${locale}`,
    () => new Intl.DateTimeFormat(locale, { timeZone: 'UTC', day: 'numeric', month: 'long', ...extra }),
  );
  // Spanish sets the weekday off with a comma, which reads badly in the middle of a sentence.
  return format.format(day * DAY * 1000).replace(/^(\p{Ll}+),/u, '$1');
}

/** No finer than a moving bus's position is known. */
export function formatDistance(metres: number, locale: string, unitDisplay: 'short' | 'long'): string {
  const rounded = Math.round(metres / 10) * 10;
  const [value, unit] = rounded < 1000 ? [rounded, 'meter'] : [metres / 1000, 'kilometer'];
  return getOrAdd(
    numberFormats,
    `${unit} ${unitDisplay} ${locale}`,
    () => new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay, maximumFractionDigits: 1 }),
  ).format(value);
}

export const formatList = (items: readonly string[], locale: string): string =>
  getOrAdd(listFormats, locale, () => new Intl.ListFormat(locale)).format(items);
