import type { Mode } from '#contracts/common';

/** The basic route types, and the hundreds of the extended ones. */
const ROUTE_TYPES: [Mode, number[]][] = [
  ['tram', [0, 5, 900]],
  ['subway', [1, 12, 400, 500, 600]],
  ['train', [2, 100, 300]],
  ['bus', [3, 11, 200, 700, 800, 1500]],
  ['ferry', [4, 1000, 1200]],
  ['funicular', [6, 7, 1300, 1400]],
];

export const modeOfRouteType = (type: number): Mode | undefined =>
  ROUTE_TYPES.find(([, types]) => types.includes(type < 100 ? type : type - (type % 100)))?.[0];
