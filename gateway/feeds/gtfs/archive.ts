import { createReadStream } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { crc32 } from 'node:zlib';
import type yauzl from 'yauzl';
import { sumBy } from '#transit/collections';
import { codeOf, PlainError, reasonOf } from '../../errors';
import { inMegabytes, LIMITS } from '../limits';

/** A feed's files by lower-case name, whether they lie in a zip or a folder. */
export type Archive = ReadonlyMap<string, () => AsyncIterable<Buffer>>;

const END_RECORD = { signature: Buffer.from('PK\x05\x06'), length: 22, commentLengthAt: 20 };

export async function openArchive(path: string): Promise<Archive> {
  const info = await stat(path).catch((error: unknown) => {
    throw new PlainError(codeOf(error) === 'ENOENT' ? 'there is no such file or folder' : reasonOf(error));
  });
  if (info.isDirectory()) {
    const names = await readdir(path);
    return new Map(names.map((name) => [name.toLowerCase(), () => createReadStream(join(path, name))]));
  }
  if (info.size === 0) throw new PlainError('the file is empty');
  if (info.size > LIMITS.zipBytes)
    throw new PlainError(`the file is over the limit of ${inMegabytes(LIMITS.zipBytes)}`);
  const bytes = withoutTrailingBytes(await readFile(path));
  return openZip(bytes).catch((error: unknown) => {
    throw error instanceof PlainError ? error : new PlainError(`the zip file is damaged (${reasonOf(error)})`);
  });
}

/** Real feeds come with stray bytes after the zip's end, which yauzl refuses. */
function withoutTrailingBytes(bytes: Buffer): Buffer {
  const at = bytes.lastIndexOf(END_RECORD.signature);
  if (at < 0 || at + END_RECORD.length > bytes.length) {
    throw new PlainError(
      bytes.toString('latin1', 0, 2) === 'PK' ? 'the zip file is cut short' : 'it is not a zip file',
    );
  }
  return bytes.fill(0, at + END_RECORD.commentLengthAt, at + END_RECORD.length).subarray(0, at + END_RECORD.length);
}

async function openZip(bytes: Buffer): Promise<Archive> {
  const zip = await (await import('yauzl')).default.fromBufferPromise(bytes);
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  // Many publishers zip the folder rather than the files in it.
  const nameOf = (entry: yauzl.Entry): string => posix.basename(entry.fileName).toLowerCase();
  const folderOf = (entry: yauzl.Entry): string => posix.dirname(entry.fileName);
  const homes = entries.filter((entry) => nameOf(entry) === 'stops.txt').map(folderOf);
  const home = homes.sort((a, b) => a.length - b.length).at(0) ?? '.';
  const own = entries.filter((entry) => folderOf(entry) === home);
  checkSizes(own);
  return new Map(own.map((entry) => [nameOf(entry), () => verified(zip, entry)]));
}

/** By what the zip declares, so before anything is unpacked. yauzl stops at an entry that outgrows its word. */
function checkSizes(entries: readonly yauzl.Entry[]): void {
  const { unpackedBytes, packing } = LIMITS;
  const total = sumBy(entries, (entry) => entry.uncompressedSize);
  if (total > unpackedBytes)
    throw new PlainError(`it unpacks to ${inMegabytes(total)}, over the limit of ${inMegabytes(unpackedBytes)}`);
  for (const { fileName, uncompressedSize: size, compressedSize } of entries) {
    if (size > packing.fromBytes && size > compressedSize * packing.mostTimes) {
      throw new PlainError(
        `${fileName} unpacks to ${inMegabytes(size)}, over the limit of ${packing.mostTimes} times its size`,
      );
    }
  }
}

/** yauzl does not look at checksums, and a flipped bit would otherwise become a wrong time on a board. */
async function* verified(zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncIterable<Buffer> {
  let checksum = 0;
  const stream: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
  for await (const chunk of stream) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error('its checksum does not match');
}
