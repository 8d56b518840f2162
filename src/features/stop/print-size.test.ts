import { expect, it } from 'vitest';
import { printSizeOf } from './print-size';

const days = (types, perHour, hours = 18) =>
  Array(types).fill({ hours: Array(hours).fill({ departures: Array(perHour).fill({}) }) });

it('sets a direction in smaller type as it gets busier, and never too small to read', () => {
  const sizes = [days(3, 4), days(4, 20, 24), days(7, 20, 24), days(7, 60, 24)].map(printSizeOf);
  expect([sizes[0], sizes[3]]).toEqual([8.5, 5]);
  expect(sizes[1]).toBeGreaterThan(sizes[2]);
});
