import { isUtf8 } from 'node:buffer';
import { inMegabytes, LIMITS } from '../limits';

const [NEWLINE, RETURN] = [0x0a, 0x0d];

/**
 * A file as pieces of text that each end with a whole line. GTFS asks for UTF-8; spreadsheets also write UTF-16 and
 * Windows-1252. `onOtherEncoding` hears of those.
 */
export async function* linesOf(
  bytes: AsyncIterable<Buffer>,
  onOtherEncoding: (name: string) => void,
): AsyncIterable<string> {
  const decode = (piece: Buffer): string => {
    const encoding = isUtf8(piece) ? 'utf-8' : 'windows-1252';
    if (encoding !== 'utf-8') onOtherEncoding(encoding);
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1, and loses ’, – and €.
    return new TextDecoder(encoding).decode(piece, { stream: encoding !== 'utf-8' }).replace(/\r\n?/g, '\n');
  };

  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of narrowed(bytes, onOtherEncoding)) {
    held = Buffer.concat([held, chunk]);
    // A return at the very end may be half of a line break.
    const end = held.lastIndexOf(NEWLINE) + 1 || held.subarray(0, -1).lastIndexOf(RETURN) + 1;
    if (end > 0) yield decode(held.subarray(0, end));
    held = held.subarray(end);
    if (held.length > LIMITS.lineBytes) throw new Error(`it has a line of over ${inMegabytes(LIMITS.lineBytes)}`);
  }
  if (held.length > 0) yield decode(held);
}

/** The same bytes, or UTF-8 in place of UTF-16. */
async function* narrowed(bytes: AsyncIterable<Buffer>, onOtherEncoding: (name: string) => void): AsyncIterable<Buffer> {
  let wide: InstanceType<typeof TextDecoder> | undefined;
  let isFirst = true;
  for await (const chunk of bytes) {
    const encoding = isFirst ? wideEncodingOf(chunk) : undefined;
    isFirst = false;
    if (encoding !== undefined) {
      onOtherEncoding(encoding);
      wide = new TextDecoder(encoding);
    }
    yield wide ? Buffer.from(wide.decode(chunk, { stream: true })) : chunk;
  }
}

function wideEncodingOf([first, second]: Buffer): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}
