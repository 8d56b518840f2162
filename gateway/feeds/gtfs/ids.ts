// A data tool may save a column of ids as numbers, so that "012" becomes "12", or "12.0" if the column has a blank. An
// id stays as the table that defines it spells it, since riders' favourites hold that spelling.
import { getOrAdd, groupBy } from '#transit/collections';
import { Findings } from './findings';
import { readTable, type FeedReader, type Row } from './table';
import { withoutPadding } from './text';

/** All that a table defines, even in rows that were not kept. It must be complete before it is first asked. */
export type KnownIds = Pick<ReadonlySet<string>, 'has'> & { keys: () => Iterable<string> };

const numberIn = (id: string): string | undefined => /^\d+$/.exec(withoutPadding(id))?.[0];
const idsByNumber = new WeakMap<KnownIds, Map<string | undefined, string[]>>();

/** The one known id that the text stands for, or else the text. */
export function idAmong(text: string, known: KnownIds): string {
  const number = known.has(text) ? undefined : numberIn(text);
  if (number === undefined) return text;
  const alike = getOrAdd(idsByNumber, known, () => groupBy(known.keys(), numberIn)).get(number);
  return alike?.length === 1 ? alike[0] : text;
}

export const RESPELT_ID = 'id saved as a number, taken as its own table spells it, which live data must do too';

/** For a column that names a row of another table. */
export function idIn(row: Row, column: string, known: KnownIds): string {
  const text = row.get(column);
  const id = idAmong(text, known);
  if (id !== text) row.repair(RESPELT_ID);
  return id;
}

export const recordIn = <T>(row: Row, column: string, records: ReadonlyMap<string, T>): T | undefined =>
  records.get(idIn(row, column, records));

/** Every value of a column. The table's faults are left for its own reading to report. */
export async function readIds(
  reader: FeedReader,
  file: string,
  column: string,
  requiredColumns = [column],
): Promise<Set<string>> {
  const ids = new Set<string>();
  await readTable(
    { ...reader, findings: new Findings() },
    file,
    requiredColumns,
    (row) => void ids.add(row.get(column)),
  );
  return ids;
}
