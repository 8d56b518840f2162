import { fromIsoDate, toIsoDate, weekdayOf, type Day } from './units';

/** A holiday that recurs: on a date ("12-25"), on the first given weekday from a date, or some days from Easter. */
export type Holiday = { date: string; nextWeekday?: number } | { fromEaster: number };

/** Easter Sunday in the Gregorian calendar, from the epact. */
function easter(year: number): Day {
  const century = Math.floor(year / 100);
  const golden = year % 19;
  const epact = (century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25) + 19 * golden + 15) % 30;
  const toFullMoon = epact === 29 || (epact === 28 && golden > 10) ? epact - 1 : epact;
  const fullMoon = fromIsoDate(`${year}-03-21`) + toFullMoon;
  return fullMoon + 7 - ((weekdayOf(fullMoon) + 1) % 7);
}

function dayOf(holiday: Holiday, year: number): Day {
  if ('fromEaster' in holiday) return easter(year) + holiday.fromEaster;
  const day = fromIsoDate(`${year}-${holiday.date}`);
  return holiday.nextWeekday === undefined ? day : day + ((holiday.nextWeekday - weekdayOf(day) + 7) % 7);
}

export function isHoliday(holidays: readonly Holiday[], day: Day): boolean {
  const year = parseInt(toIsoDate(day), 10);
  return holidays.some((holiday) => dayOf(holiday, year) === day);
}
