import { PlainError, reasonOf } from '../../errors';
import { LIMITS } from '../limits';
import type { Archive } from './archive';
import { CellList } from './cell-list';
import type { Findings } from './findings';
import { columnKey, findHeader, MOST_LINES_TO_HEADER, type Header } from './header';
import { mendLongRow } from './long-row';
import { MOST_LINES_IN_A_ROW, quotedRowAt } from './quoted-row';
import { mostRowsOf, tooManyRows } from './row-limit';
import { blocksOf, linesFrom, startOfLastLines, withoutDecimals } from './text';
import { unreadColumnWatcher } from './unread-columns';

export interface FeedReader {
  archive: Archive;
  encoding: string;
  findings: Findings;
  /** Those read so far in which some bytes did not decode. */
  damagedFiles: Set<string>;
  /** Those met so far that the feed uses and we do not read. */
  unreadColumns?: Set<string>;
  /** Those defined so far, even by rows that were not kept. */
  ids: Record<'agencies' | 'routes' | 'stops' | 'zones', Set<string>>;
}

/** One object stands for each row in turn: it must not be kept. */
export interface Row {
  /** Trimmed; empty if the column is absent. */
  get: (column: string) => string;
  /** A column of numbered options, or of other whole numbers. */
  option: (column: string) => string;
  has: (column: string) => boolean;
  /** For a table of millions of rows, which reads its cells where they lie. The index is -1 if the column is absent. */
  cells: CellList;
  indexOf: (column: string) => number;
  drop: (what: string) => void;
  repair: (what: string) => void;
  /** Reports something that is kept as written. */
  flag: (what: string) => void;
}

const isDigit = (text: string): boolean =>
  text.length === 1 && text.charCodeAt(0) >= 0x30 && text.charCodeAt(0) <= 0x39;

const isBlank = (line: string): boolean => line.trim() === '';

/** Streams a table's rows. An absent file has none. */
export async function readTable(
  { archive, encoding, findings, damagedFiles, unreadColumns }: FeedReader,
  file: string,
  requiredColumns: readonly string[],
  onRow: (row: Row) => void,
): Promise<void> {
  const table = archive.get(file);
  if (!table) return;
  // Like the zip reader, it is not loaded by a gateway that starts from its compiled copy.
  const { default: papa } = await import('papaparse');
  const indexes = new Map<string, number>();
  let header: Header | undefined;
  let watchUnread: ((cells: CellList) => void) | undefined;
  const cells = new CellList();
  let line = 0;
  function indexOf(column: string): number {
    let index = indexes.get(column);
    if (index === undefined) indexes.set(column, (index = header?.names.indexOf(columnKey(column)) ?? -1));
    return index;
  }
  const row: Row = {
    cells,
    indexOf,
    get: (column) => cells.at(indexOf(column)),
    option(column) {
      const text = row.get(column);
      if (text === '' || isDigit(text)) return text;
      const number = Number(withoutDecimals(text.normalize('NFKC')));
      if (Number.isInteger(number) && number >= 0) return String(number);
      row.flag(`${column} that is not a whole number`);
      return text;
    },
    has: (column) => indexOf(column) >= 0,
    drop: (what) => findings.note('dropped', what, `${file} line ${line}`),
    repair: (what) => findings.note('repaired', what, `${file} line ${line}`),
    flag: (what) => findings.note('odd', what, `${file} line ${line}`),
  };

  /** Reads the row that begins at `start`, and gives where the next one does. */
  function takeRow(block: string, start: number, layout: Header): number {
    line++;
    const next = cells.scan(start, layout.delimiter.charCodeAt(0));
    if (next !== undefined) {
      if (cells.length > layout.names.length)
        takeCells(linesFrom(block, start, 1).lines[0].split(layout.delimiter), layout);
      else if (!cells.isBlank()) handOver();
      return next;
    }
    const quoted = quotedRowAt(block, start, layout);
    if (quoted.isMisquoted) row.repair('row with a stray quotation mark');
    takeCells(quoted.cells, layout);
    line += quoted.lineCount - 1;
    return linesFrom(block, start, quoted.lineCount).end;
  }

  function takeCells(written: string[], layout: Header): void {
    if (written.every(isBlank)) return;
    const mended = written.length > layout.names.length ? mendLongRow(written, layout) : { cells: written };
    if (!mended) return row.drop(`row with more cells than the header, perhaps from an unquoted "${layout.delimiter}"`);
    if (mended.repair !== undefined) row.repair(mended.repair);
    cells.set(mended.cells);
    handOver();
  }

  function handOver(): void {
    watchUnread?.(cells);
    onRow(row);
  }

  /** Gives where the rows begin. */
  function takeHeader(block: string): number {
    const { lines } = linesFrom(block, 0, Infinity);
    const first = lines.findIndex((text) => !isBlank(text));
    header = first < 0 ? undefined : findHeader(papa, file, lines.slice(first), requiredColumns);
    watchUnread = header && unreadColumns && unreadColumnWatcher(file, header, unreadColumns);
    const taken = header ? first + header.lineCount : lines.length;
    line += taken;
    return linesFrom(block, 0, taken).end;
  }

  /** Reads all but the last so many lines, and gives back those that are left. */
  function take(block: string, spared: number): string {
    const mayLackHeader = !header && spared > 0 && startOfLastLines(block, MOST_LINES_TO_HEADER) === 0;
    if (mayLackHeader && block.length < LIMITS.lineBytes) return block;
    const until = startOfLastLines(block, spared);
    let at = header ? 0 : takeHeader(block);
    cells.load(block);
    while (header && at < until) at = takeRow(block, at, header);
    if (line > mostRowsOf(file)) throw tooManyRows(file);
    return block.slice(at);
  }

  try {
    let left = '';
    for await (const block of blocksOf(table.open(), encoding, () => damagedFiles.add(file)))
      left = take(left + block, MOST_LINES_IN_A_ROW);
    take(left, 0);
    if (!header) findings.note('odd', 'file that is empty', file);
  } catch (error) {
    throw error instanceof PlainError ? error : new PlainError(`${file} cannot be read: ${reasonOf(error)}`);
  }
}
