// Data tools save a column of numbers as "12.0" if it has a blank, so two tables may spell one id in two ways. An id
// stays as the table that defines it has it, since favourites and live feeds use that spelling.
import type { Row } from './table';
import { withoutDecimals } from './text';

export interface KnownIds {
  has: (id: string) => boolean;
}

export const ID_AS_DECIMAL = 'id saved as a decimal in one table, taken as the same id';

/** The known id that the text stands for, or else the text. */
export function idAmong(text: string, known: KnownIds): string {
  if (known.has(text) || !/^\d+(\.0+)?$/.test(text)) return text;
  const whole = withoutDecimals(text);
  return [whole, `${whole}.0`].find((id) => known.has(id)) ?? text;
}

/** For a column that names a row of another table. */
export function idIn(row: Row, column: string, known: KnownIds): string {
  const text = row.get(column);
  const id = idAmong(text, known);
  if (id !== text) row.repair(ID_AS_DECIMAL);
  return id;
}

export const recordIn = <T>(row: Row, column: string, records: ReadonlyMap<string, T>): T | undefined =>
  records.get(idIn(row, column, records));
