import type { Point } from '#contracts/common';
import { minBy } from '../../collections';
import { distanceToSegment, flatDistance, metresBetween, type Flat } from '../../geo';
import type { Barrier } from '../../timetable/model';
import { banksOf, isBlocked, type Corner, type Wall } from './banks';
import { WINDING, type Streets } from './model';

interface Way {
  corner: Corner;
  metres: number;
  before?: Way;
}

const STRAIGHT: readonly Point[] = [];

/** Walks without a street map: the straight line, or by the best bridge where that cuts a barrier, times `WINDING`. */
export function estimatedStreets(barriers: readonly Barrier[]): Streets {
  const banks = barriers.length > 0 ? banksOf(barriers) : undefined;

  return (origin, mostMetres) => {
    const reach = mostMetres / WINDING;
    const start = banks?.flatten(origin) ?? { x: 0, y: 0 };
    const walls = banks?.walls.filter(([from, to]) => distanceToSegment(from, to, start) <= reach) ?? [];
    let ways: Way[] | undefined;

    return (to) => {
      const straight = metresBetween(origin, to);
      if (straight > reach) return undefined;
      const end = banks?.flatten(to) ?? start;
      if (!banks || !isBlocked(walls, start, end)) return { metres: straight * WINDING, via: STRAIGHT };

      ways ??= waysToCorners(banks.corners, walls, start, reach);
      const totalBy = (way: Way): number => way.metres + flatDistance(way.corner, end);
      const best = minBy(ways, (way) =>
        totalBy(way) > reach || isBlocked(walls, way.corner, end) ? Infinity : totalBy(way),
      );
      return best && { metres: totalBy(best) * WINDING, via: turnsOf(best) };
    };
  };
}

const turnsOf = ({ corner, before }: Way): Point[] => [...(before ? turnsOf(before) : []), corner.point];

/** Dijkstra's search, over the few corners within reach. */
function waysToCorners(corners: readonly Corner[], walls: readonly Wall[], start: Flat, reach: number): Way[] {
  const open = new Map<Corner, Way>();
  for (const corner of corners) {
    const metres = flatDistance(start, corner);
    if (metres <= reach) open.set(corner, { corner, metres: isBlocked(walls, start, corner) ? Infinity : metres });
  }
  const settled: Way[] = [];
  for (;;) {
    const nearest = minBy(open.values(), (way) => way.metres);
    if (!nearest || nearest.metres > reach) return settled;
    settled.push(nearest);
    open.delete(nearest.corner);
    for (const { corner, metres } of nearest.corner.neighbours) {
      const total = nearest.metres + metres;
      if (total < (open.get(corner)?.metres ?? 0)) open.set(corner, { corner, metres: total, before: nearest });
    }
  }
}
