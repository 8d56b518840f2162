import { expect, it } from 'vitest';
import { roundDistance } from './distance';

it.each([
  [4.4, 'METRIC', 4, 'meter'],
  [994, 'METRIC', 990, 'meter'],
  [996, 'METRIC', 1, 'kilometer'],
  [100, 'IMPERIAL', 330, 'foot'],
  [2000, 'IMPERIAL', 1.2, 'mile'],
])('gives %d m in %s as %d of the unit %s', (metres, units, value, unit) => {
  expect(roundDistance(metres, units)).toEqual({ value, unit });
});
