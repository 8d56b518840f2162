import { strFromU8, unzipSync, Zip, ZipDeflate } from 'fflate';
import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import Papa from 'papaparse';

const COPIED = ['stops.txt', 'routes.txt', 'trips.txt', 'stop_times.txt', 'transfers.txt', 'frequencies.txt'];
const NAMING = /(stop_id|stop_code|parent_station|route_id|route_short_name|trip_id|block_id)$/;

/** The same rows as another town's, further south. */
function copyOf([header, ...rows]: string[][], copy: number, degreesApart: number): string[][] {
  const changed = (cell: string, column: string): string =>
    column === 'stop_lat'
      ? String(Number(cell) - copy * degreesApart)
      : cell !== '' && NAMING.test(column)
        ? `${cell}x${copy}`
        : cell;
  return rows.map((row) => row.map((cell, at) => changed(cell, header[at])));
}

/** Writes a zip that holds a feed so many times over. */
export function writeLargeFeed(source: string, times: number, path: string, degreesApart = 0.25): void {
  const file = openSync(path, 'w');
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    writeSync(file, bytes);
  });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(source)))) {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    entry.push(bytes);
    if (COPIED.includes(name)) {
      const rows = Papa.parse<string[]>(strFromU8(bytes), { skipEmptyLines: true }).data;
      for (let copy = 2; copy <= times; copy++)
        entry.push(Buffer.from(`\n${Papa.unparse(copyOf(rows, copy, degreesApart))}`));
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  closeSync(file);
}
