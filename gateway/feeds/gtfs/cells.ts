import { DAY, HOUR, parseDay, parseTimeOfDay, type Day, type Seconds } from '#transit/time/units';
import { amountOf, type Amount } from '#transit/timetable/tariff';
import type { Row } from './table';
import { withoutDecimals } from './text';

export const dayIn = (row: Row, column: string): Day | undefined => parseDay(withoutDecimals(row.get(column)));

/** A code or number that riders read. */
export function labelIn(row: Row, column: string): string {
  const text = row.get(column);
  if (/^\d(\.\d+)?E\+\d+$/.test(text)) row.flag(`${column} that may have been saved as a number with an exponent`);
  if (!/^\d+\.0+$/.test(text)) return text;
  row.repair(`${column} saved as a decimal, taken as a whole number`);
  return withoutDecimals(text);
}

/** In lower case. */
export function languageIn(row: Row, column: string): string | undefined {
  const text = row.get(column).toLowerCase();
  if (/^[a-z]{2,3}([-_][a-z\d]+)*$/.test(text)) return text;
  if (text !== '') row.repair(`${column} that is not a code such as es, taken as blank`);
  return undefined;
}

const SPREADSHEET_TIME = /^(?:([\d/.-]{8,10})[ T])?(\d+:\d\d(?::\d\d)?)(?:[.,]0+)?\s?(?:([ap])\.?\s?m\.?)?$/i;

/** A spreadsheet holds 25:10 as ten past one on its first day. Day and month come in either order. */
function daysInSpreadsheetDate(date: string): number | undefined {
  const parts = date.split(/[/.-]/).map(Number);
  const [low, high, year] = parts.sort((a, b) => a - b);
  if (year === 1899 && low === 12 && high === 30) return 0;
  if (year !== 1900 || low > 1 || high > 3) return undefined;
  return low === 0 ? 0 : high;
}

/** A time as GTFS has it, or as a spreadsheet saves it again. */
export function timeOf(row: Row, text: string): Seconds | undefined {
  const plain = parseTimeOfDay(text);
  if (plain !== undefined) return plain;
  const parts: (string | undefined)[] = SPREADSHEET_TIME.exec(text) ?? [];
  const [, date, clock = '', half] = parts;
  const time = parseTimeOfDay(clock);
  const days = date === undefined ? 0 : daysInSpreadsheetDate(date);
  if (time === undefined || days === undefined) return undefined;
  if (half === undefined) return days * DAY + time;
  if (time >= 13 * HOUR) return undefined;
  row.repair('time with AM or PM, which cannot show that a trip belongs to the day before');
  return days * DAY + (time % (12 * HOUR)) + (half.toLowerCase() === 'p' ? 12 * HOUR : 0);
}

/** RRGGBB */
export function colorIn(row: Row, column: string): string | undefined {
  const text = row.get(column);
  const whole = /^#?([\da-f]{6})$/i.exec(text)?.[1];
  if (whole !== undefined || text === '') return whole;
  const digits = withoutDecimals(text);
  if (/^\d{1,6}$/.test(digits)) {
    row.repair('colour saved as a number, given back its leading zeros');
    return digits.padStart(6, '0');
  }
  row.repair('colour that is not six hexadecimal digits, taken as blank');
  return undefined;
}

/** A spreadsheet may write a decimal comma, or the currency's sign. */
export function amountIn(row: Row, column: string): Amount | undefined {
  const text = row.get(column).replace(/\s*\p{Sc}\s*/u, '');
  // "1,200" is over a thousand in one country, and a little over one in another.
  return /^-?(\d{1,9}|\d{0,9}\.\d+|\d{1,9},\d\d?)$/.test(text) ? amountOf(Number(text.replace(',', '.'))) : undefined;
}

export const currencyIn = (row: Row, column: string): string | undefined =>
  /^[a-z]{3}$/i.exec(row.get(column))?.[0].toUpperCase();

/** Undefined if it is blank, and NaN if it is not a whole number. */
export function countIn(row: Row, column: string): number | undefined {
  const text = row.option(column);
  return text === '' ? undefined : /^\d{1,9}$/.test(text) ? Number(text) : NaN;
}
