import type { Point } from '#contracts/common';

/** Web Mercator, in pixels at zoom 0. At any other zoom, multiply by `2 ** zoom`. */
export interface Spot {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const TILE_SIZE = 256;

export function project({ lat, lng }: Point): Spot {
  const sine = Math.sin((lat * Math.PI) / 180);
  return { x: TILE_SIZE * (0.5 + lng / 360), y: TILE_SIZE * (0.5 - Math.atanh(sine) / (2 * Math.PI)) };
}

export const boxAround = ({ x, y }: Spot, radius = 0): Box => ({
  left: x - radius,
  top: y - radius,
  right: x + radius,
  bottom: y + radius,
});
