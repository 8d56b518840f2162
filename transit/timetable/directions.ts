import type { Direction } from '#contracts/common';
import { groupBy, minBy, sumBy } from '../collections';
import { metresBetween, offsetBetween } from '../geo';
import type { Station } from './model';

export interface Path {
  stations: Station[];
  stated?: Direction;
  trips: number;
}

/** A bus stop's twin across the street is at most this far. */
const SAME_PLACE_METRES = 250;
const CONTRADICTION_SHARE = 0.1;

/**
 * The direction of each of a line's paths: the feed's own, unless it has none or files opposite trips under one.
 * Then 0 is towards the south-east, or clockwise on a ring: the map outlasts ids and row order between releases.
 */
export function directionsOf(paths: readonly Path[]): Direction[] {
  const stated = paths.flatMap((path) => path.stated ?? []);
  if (stated.length === paths.length && !isContradictory(paths)) return stated;
  const reference = longest(paths).stations;
  const referenceIsZero = runsTowardsZero(reference);
  return paths.map(({ stations }) => {
    const agreement = agreementWith(reference, stations, SAME_PLACE_METRES);
    const isZero = agreement === 0 ? runsTowardsZero(stations) : agreement > 0 === referenceIsZero;
    return isZero ? 0 : 1;
  });
}

const longest = (paths: readonly Path[]): Path => minBy(paths, (path) => -path.stations.length) ?? paths[0];

function isContradictory(paths: readonly Path[]): boolean {
  return [...groupBy(paths, (path) => path.stated).values()].some((same) => {
    const reference = longest(same).stations;
    // A path that doubles back passes its stops both ways, so nothing can be said to oppose it.
    if (new Set(reference).size < reference.length) return false;
    const opposed = same.filter(({ stations }) => -agreementWith(reference, stations, 0) >= (stations.length - 1) / 2);
    return sumBy(opposed, (path) => path.trips) > sumBy(same, (path) => path.trips) * CONTRADICTION_SHARE;
  });
}

/** Hops that go the reference's way, less those that go against it. */
function agreementWith(reference: Station[], stations: Station[], withinMetres: number): number {
  const positions = stations.flatMap((station) => {
    const nearest = minBy(reference, (other) => metresBetween(other, station)) ?? reference[0];
    return metresBetween(nearest, station) <= withinMetres ? reference.indexOf(nearest) : [];
  });
  return positions.slice(1).reduce((sum, position, before) => sum + Math.sign(position - positions[before]), 0);
}

function runsTowardsZero(stations: Station[]): boolean {
  const points = stations.map((station) => offsetBetween(stations[0], station));
  const end = points[points.length - 1];
  if (Math.hypot(end.east, end.north) > SAME_PLACE_METRES || points.length < 4) return end.east >= end.north;
  const twiceArea = points
    .slice(1)
    .reduce((sum, to, i) => sum + points[i].east * to.north - to.east * points[i].north, 0);
  return twiceArea <= 0;
}
