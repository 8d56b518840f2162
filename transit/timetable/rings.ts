import type { Direction } from '#contracts/common';
import type { Pattern, Station } from './model';

interface SignedPath {
  shape: Pick<Pattern, 'destination' | 'signs'>;
  direction: Direction;
  stations: readonly Station[];
}

const STATIONS_ON_A_SIGN = 2;

/** It comes back to its first station, and not along the way that it went. */
export const isRing = (stations: readonly unknown[]): boolean =>
  stations.length > 3 && stations[0] === stations.at(-1) && new Set(stations).size === stations.length - 1;

/** A ring that has one sign both ways round tells a rider nothing, so at each stop it shows its next stations instead. */
export function signRings(paths: readonly SignedPath[]): void {
  const rings = paths.filter(({ shape, stations }) => !shape.signs && isRing(stations));
  const unclear = rings.filter((one) =>
    rings.some((other) => other.direction !== one.direction && other.shape.destination === one.shape.destination),
  );
  for (const { shape, stations } of unclear) {
    const round = [...stations, ...stations.slice(1)].map(({ name }) => name);
    const signs = stations.map((_, position) =>
      round.slice(position + 1, position + 1 + STATIONS_ON_A_SIGN).join(', '),
    );
    shape.signs = signs;
    shape.destination = signs[0];
  }
}
