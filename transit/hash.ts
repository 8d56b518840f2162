// FNV-1a: no defence against anyone. Run ids and stored packs depend on its results.

const START = 0x811c9dc5;
const PRIME = 0x01000193;

/** For short ids that anyone holding the same timetable can derive. */
export function hash(text: string): number {
  let value = START;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), PRIME);
  return value >>> 0;
}

/** The same over bytes, to find accidents. One loop for both would have to copy each text. */
export function checksumOf(bytes: Uint8Array): number {
  let value = START;
  for (const byte of bytes) value = Math.imul(value ^ byte, PRIME);
  return value >>> 0;
}
