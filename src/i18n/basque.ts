// Chrome ships without Basque date names, and would print "M03" or fall back to English.
import type { Day as Weekday, Month } from 'date-fns';
import { eu } from 'date-fns/locale/eu';
import { toIsoDate, weekdayOf, type Day } from '#transit/time/units';

/** The library's short forms are "ast" for three days running. */
const SHORT_WEEKDAYS = 'al. ar. az. og. or. lr. ig.'.split(' ');

export const basqueWeekday = (day: Day, width: 'short' | 'long'): string =>
  width === 'short'
    ? SHORT_WEEKDAYS[weekdayOf(day)]
    : eu.localize.day(((weekdayOf(day) + 1) % 7) as Weekday, { width: 'wide' });

export function basqueDay(day: Day, detail: 'weekday' | 'year'): string {
  const parts = toIsoDate(day).split('-');
  if (detail === 'year') return parts.join('/');
  return `${eu.localize.month((Number(parts[1]) - 1) as Month, { width: 'wide' })}k ${Number(parts[2])}, ${basqueWeekday(day, 'long')}`;
}

export const basqueList = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} eta ${items[items.length - 1]}`;
