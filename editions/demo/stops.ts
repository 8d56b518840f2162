import type { Point } from '#contracts/common';
import { getOrAdd } from '#transit/collections';
import { offsetBetween } from '#transit/geo';
import type { DraftStop } from '#transit/timetable/draft';
import type { Spot } from './places';

/** About 15 m. */
const ACROSS_THE_STREET = 0.00013;

/** Turns a path of place names into stops. Where `hasTwoSides`, each way along a street has a stop of its own. */
export function createStopFinder(spots: Record<string, Spot>, hasTwoSides: boolean): (path: string[]) => DraftStop[] {
  const stops = new Map<string, DraftStop>();
  const firstHeadings = new Map<string, { east: number; north: number }>();
  const pointOf = (name: string): Point => ({ lat: spots[name][1], lng: spots[name][2] });

  return (path) =>
    path.map((name, position) => {
      // A bus ends its run at the stop that it leaves from again.
      const [from, to] =
        position === path.length - 1
          ? [name, path[position - 1]]
          : [path[Math.max(0, position - 1)], path[position + 1]];
      const heading = offsetBetween(pointOf(from), pointOf(to));
      const first = getOrAdd(firstHeadings, name, () => heading);
      const side = Number(hasTwoSides && heading.east * first.east + heading.north * first.north < 0);
      const [code, lat, lng] = spots[name];
      const id = String(code + side);
      return getOrAdd(stops, id, () => ({ id, name, lat: lat - side * ACROSS_THE_STREET, lng, accessible: 'yes' }));
    });
}
