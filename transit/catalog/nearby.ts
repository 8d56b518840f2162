import type { Point } from '#contracts/common';
import { metresBetween } from '../geo';

/** Beyond this, nobody would call a stop near. */
export const NEARBY_METRES = 2000;

/** The stops near a point, the nearest first, with their straight-line distances. */
export const stopsNear = <Stop extends Point>(
  stops: Iterable<Stop>,
  point: Point,
  radius = NEARBY_METRES,
): (Stop & { metres: number })[] =>
  [...stops]
    .filter((stop) => metresBetween(point, stop) <= radius)
    .map((stop) => ({ ...stop, metres: metresBetween(point, stop) }))
    .sort((a, b) => a.metres - b.metres);
