import type { Bounds, Point } from '#contracts/common';

const METRES_PER_DEGREE = 111_195;

/** Metres east and north from one point to another. Flat-earth, which is exact enough within a region. */
export function offsetBetween(from: Point, to: Point): { east: number; north: number } {
  const shrink = Math.cos(((from.lat + to.lat) / 2) * (Math.PI / 180));
  return { east: (to.lng - from.lng) * shrink * METRES_PER_DEGREE, north: (to.lat - from.lat) * METRES_PER_DEGREE };
}

export function metresBetween(from: Point, to: Point): number {
  const { east, north } = offsetBetween(from, to);
  return Math.sqrt(east * east + north * north);
}

export function contains(bounds: Bounds, { lat, lng }: Point): boolean {
  return lat >= bounds.south && lat <= bounds.north && lng >= bounds.west && lng <= bounds.east;
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.south <= b.north && b.south <= a.north && a.west <= b.east && b.west <= a.east;
}

export function boundsOf(points: Iterable<Point>, marginDegrees = 0): Bounds {
  const bounds = { south: Infinity, west: Infinity, north: -Infinity, east: -Infinity };
  for (const { lat, lng } of points) {
    bounds.south = Math.min(bounds.south, lat - marginDegrees);
    bounds.north = Math.max(bounds.north, lat + marginDegrees);
    bounds.west = Math.min(bounds.west, lng - marginDegrees);
    bounds.east = Math.max(bounds.east, lng + marginDegrees);
  }
  return bounds;
}
