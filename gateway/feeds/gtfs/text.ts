import { pipeline } from 'node:stream';
import { inMegabytes, LIMITS } from '../limits';

/** What a byte that does not decode becomes. */
export const REPLACEMENT_CHARACTER = '\ufffd';

/** Data tools write a whole number as "1.0" in a column that has blanks. */
export const withoutDecimals = (text: string): string => (text.length > 1 ? text.replace(/[.,]0+$/, '') : text);

/** A whole number without the leading zeros and empty decimals that tools add or lose. */
export const withoutPadding = (text: string): string => withoutDecimals(text).replace(/^0+(?=\d+$)/, '');

/** A spreadsheet may write 1200 as "1.200", "1,200" or "1 200". */
export const withoutGrouping = (text: string): string => text.replace(/^([1-9]\d?)[.,\s](\d{3})$/, '$1$2');

/** Text that was pasted from a web page has no-break spaces. */
const withPlainSpaces = (text: string): string => text.replaceAll('\u00a0', ' ');

/** A line ends in a line feed, a return, or both. */
const LINE = /([^\r\n]*)(?:\r\n?|\n)/y;

/** Up to so many lines of a block, from the one that begins at `start`, and where the next begins. */
export function linesFrom(block: string, start: number, most: number): { lines: string[]; end: number } {
  const lines: string[] = [];
  let end = (LINE.lastIndex = start);
  for (let line; lines.length < most && (line = LINE.exec(block)); end = LINE.lastIndex) lines.push(line[1]);
  return { lines, end };
}

/** Where the last so many lines of a block begin. */
export function startOfLastLines(block: string, count: number): number {
  let start = block.length;
  for (let left = count; left > 0 && start > 0; left--) {
    start -= block.endsWith('\r\n', start) ? 2 : 1;
    while (start > 0 && block[start - 1] !== '\n' && block[start - 1] !== '\r') start--;
  }
  return start;
}

/** A file as blocks of whole lines, each of which ends in its line break. A byte-order mark wins over `encoding`. */
export async function* blocksOf(
  bytes: AsyncIterable<Buffer>,
  encoding: string,
  onDamage: () => void,
): AsyncIterable<string> {
  const { DecodeStream } = await import('encoding-sniffer');
  // A failure reaches the loop below, so the callback has nothing to do.
  const text: AsyncIterable<string> = pipeline(bytes, new DecodeStream({ userEncoding: encoding }), () => undefined);
  let held = '';
  for await (const chunk of text) {
    if (chunk.includes(REPLACEMENT_CHARACTER)) onDamage();
    const piece = withPlainSpaces(chunk);
    // A return at the very end may be half of a line break.
    const end = piece.lastIndexOf('\n') + 1 || piece.slice(0, -1).lastIndexOf('\r') + 1;
    if (end > 0) yield held + piece.slice(0, end);
    held = end > 0 ? piece.slice(end) : held + piece;
    if (held.length > LIMITS.lineBytes) throw new Error(`it has a line of over ${inMegabytes(LIMITS.lineBytes)}`);
  }
  if (held !== '') yield `${held}\n`;
}
