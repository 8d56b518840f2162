import { isUtf8 } from 'node:buffer';

const NEWLINE = 0x0a;

/**
 * A file as pieces of text that each end with a whole line. GTFS asks for UTF-8; spreadsheets also write UTF-16 and
 * Windows-1252. `onOtherEncoding` hears of those.
 */
export async function* linesOf(
  bytes: AsyncIterable<Buffer>,
  onOtherEncoding: (name: string) => void,
): AsyncIterable<string> {
  let wide: string | undefined;
  let isFirst = true;

  const decode = (piece: Buffer): string => {
    const encoding = wide ?? (isUtf8(piece) ? 'utf-8' : 'windows-1252');
    if (encoding !== 'utf-8') onOtherEncoding(encoding);
    return new TextDecoder(encoding).decode(piece).replace(/\r\n?/g, '\n');
  };

  const held: Buffer[] = [];
  for await (const chunk of bytes) {
    if (isFirst) wide = wideEncodingOf(chunk);
    isFirst = false;
    const end = wide ? 0 : chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) yield decode(Buffer.concat([...held.splice(0), chunk.subarray(0, end)]));
    held.push(chunk.subarray(end));
  }
  const rest = Buffer.concat(held);
  if (rest.length > 0) yield decode(rest);
}

function wideEncodingOf([first, second]: Buffer): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}
