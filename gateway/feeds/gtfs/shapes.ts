import type { Point } from '#contracts/common';
import { getOrAdd } from '#transit/collections';
import { idAmong, RESPELT_ID } from './ids';
import { degrees } from './stops';
import { readTable, type FeedReader } from './table';

/** The shapes with these ids, each in the order of its sequence numbers. */
export async function readShapes(reader: FeedReader, wanted: ReadonlySet<string>): Promise<Map<string, Point[]>> {
  const shapes = new Map<string, (Point & { sequence: number })[]>();
  if (wanted.size === 0) return shapes;
  await readTable(reader, 'shapes.txt', ['shape_id', 'shape_pt_lat', 'shape_pt_lon', 'shape_pt_sequence'], (row) => {
    const id = row.get('shape_id');
    if (!wanted.has(idAmong(id, wanted))) return;
    const lat = degrees(row.get('shape_pt_lat'), 90);
    const lng = degrees(row.get('shape_pt_lon'), 180);
    const sequence = Number(row.get('shape_pt_sequence') || NaN);
    // Null Island is how some exporters write a missing position.
    if (lat === undefined || lng === undefined || (lat === 0 && lng === 0) || !Number.isFinite(sequence)) {
      return row.drop('shape point with no valid position or sequence');
    }
    getOrAdd(shapes, id, () => []).push({ lat, lng, sequence });
  });
  const found = new Map<string, Point[]>();
  for (const id of wanted) {
    const points = shapes.get(idAmong(id, shapes))?.sort((a, b) => a.sequence - b.sequence);
    if (!points) continue;
    if (!shapes.has(id)) reader.findings.note('repaired', RESPELT_ID, `shape ${id}`);
    found.set(id, points);
  }
  return found;
}
