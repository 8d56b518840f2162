import type { LineTimetable } from '#contracts/line-timetable';
import { fromIso, fromIsoDate, HOUR, type Day, type Instant } from '#transit/time/units';

/** How far ahead a night line's next departure still belongs to "tonight". */
const TONIGHT = 12 * HOUR;

/**
 * The service day that a rider means by "now", given the week from yesterday. After midnight that is yesterday, for as
 * long as it has departures to come. Where a feed writes a night under the morning's date, in the evening it is tomorrow.
 */
export function openingDay({ days }: Pick<LineTimetable, 'days'>, now: Instant, isNocturnal: boolean): Day {
  const [yesterday, today, tomorrow] = days.map(({ day, departures }) => ({
    day: fromIsoDate(day),
    next: departures.map(({ time }) => fromIso(time)).find((time) => time >= now) ?? Infinity,
  }));
  if (yesterday.next < today.next) return yesterday.day;
  return isNocturnal && today.next === Infinity && tomorrow.next < now + TONIGHT ? tomorrow.day : today.day;
}
