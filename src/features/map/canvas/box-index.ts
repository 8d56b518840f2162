import Flatbush from 'flatbush';
import type { Box } from './projection';

/** The items that touch a box, in the order in which they were given. */
export type BoxIndex<T> = (box: Box) => T[];

export function indexBoxes<T>(items: readonly T[], boxOf: (item: T) => Box): BoxIndex<T> {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const { left, top, right, bottom } of items.map(boxOf)) index.add(left, top, right, bottom);
  index.finish();
  return ({ left, top, right, bottom }) =>
    index
      .search(left, top, right, bottom)
      .sort((a, b) => a - b)
      .map((found) => items[found]);
}
