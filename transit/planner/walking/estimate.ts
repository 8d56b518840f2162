import type { Point } from '#contracts/common';
import { minBy } from '../../collections';
import { distanceToSegment, flatDistance, metresBetween, type Flat } from '../../geo';
import type { Barrier, PlatformIndex, Timetable } from '../../timetable/model';
import { banksOf, isBlocked, type Corner, type Wall } from './banks';
import { WINDING, type NearbyPlatform, type Walk, type Walker } from './model';
import { nearFinder, type FindNear } from './nearby';

interface Way {
  corner: Corner;
  metres: number;
  before?: Way;
}

/** Gives the walk from `origin` to any point, or nothing if that is over `mostMetres` on the ground. */
export type Estimates = (origin: Point, mostMetres: number) => (to: Point) => Walk | undefined;

export interface Estimator extends Walker {
  findNear: FindNear;
  walksFrom: Estimates;
}

const STRAIGHT: Walk['trace'] = () => ({ via: [] });

/** A walk that is known only by its ends. */
export function straightWalk(from: Point, to: Point): Walk {
  const metres = metresBetween(from, to) * WINDING;
  return { metres, effort: metres, trace: STRAIGHT };
}

export function createEstimator({ platforms, barriers }: Pick<Timetable, 'platforms' | 'barriers'>): Estimator {
  const findNear = nearFinder(platforms);
  const walksFrom = estimatesAround(barriers);
  const pointOf = (end: Point | PlatformIndex): Point => (typeof end === 'number' ? platforms[end] : end);
  return {
    findNear,
    walksFrom,
    between: (from, to, mostEffort) => walksFrom(pointOf(from), mostEffort)(pointOf(to)),
    platformsNear(point, straightMetres) {
      const walkTo = walksFrom(point, straightMetres * WINDING);
      const near: NearbyPlatform[] = [];
      for (const platform of findNear(point, straightMetres)) {
        const walk = walkTo(platforms[platform]);
        if (walk) near.push({ platform, metres: walk.metres, effort: walk.effort, trace: walk.trace });
      }
      return near;
    },
  };
}

/** Walks without a street map: the straight line, or by the best bridge where that cuts a barrier, times `WINDING`. */
export function estimatesAround(barriers: readonly Barrier[]): Estimates {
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
      if (!banks || !isBlocked(walls, start, end)) return straightWalk(origin, to);

      ways ??= waysToCorners(banks.corners, walls, start, reach);
      const best = shortestTo(end, ways, walls, reach);
      if (!best) return undefined;
      const metres = totalBy(best, end) * WINDING;
      return {
        metres,
        effort: metres,
        trace: (isBackwards) => ({ via: isBackwards ? turnsOf(best).reverse() : turnsOf(best) }),
      };
    };
  };
}

const totalBy = ({ metres, corner }: Way, end: Flat): number => metres + flatDistance(corner, end);

function shortestTo(end: Flat, ways: readonly Way[], walls: readonly Wall[], reach: number): Way | undefined {
  let best: Way | undefined;
  let least = reach;
  // The furthest corners come first: they are the likeliest to be on the end's bank, and rule out the rest cheaply.
  for (let at = ways.length - 1; at >= 0; at--) {
    const metres = totalBy(ways[at], end);
    if (metres > least || isBlocked(walls, ways[at].corner, end)) continue;
    best = ways[at];
    least = metres;
  }
  return best;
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
