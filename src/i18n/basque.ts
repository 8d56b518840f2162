// Chrome ships without Basque date names, and would print "M03" or fall back to English.
import { toIsoDate, weekdayOf, type Day } from '#transit/time/units';

const MONTHS =
  'urtarrilak otsailak martxoak apirilak maiatzak ekainak uztailak abuztuak irailak urriak azaroak abenduak'.split(' ');
const WEEKDAYS = {
  long: 'astelehena asteartea asteazkena osteguna ostirala larunbata igandea'.split(' '),
  short: 'al. ar. az. og. or. lr. ig.'.split(' '),
};

export const basqueWeekday = (day: Day, width: 'short' | 'long'): string => WEEKDAYS[width][weekdayOf(day)];

export function basqueDay(day: Day, detail: 'weekday' | 'year'): string {
  const parts = toIsoDate(day).split('-');
  if (detail === 'year') return parts.join('/');
  return `${MONTHS[Number(parts[1]) - 1]} ${Number(parts[2])}, ${basqueWeekday(day, 'long')}`;
}

export const basqueList = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} eta ${items[items.length - 1]}`;
