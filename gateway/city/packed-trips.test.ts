import { expect, it } from 'vitest';
import { packTrips, unpackTrips } from './packed-trips';

it('gives back the trips that were packed', () => {
  const sequences = [1, 2, 5];
  const trips = new Map([
    ['a', { pattern: 0, profile: 1, service: 2, starts: [36000], sequences }],
    ['every ten minutes', { pattern: 0, profile: 0, service: 0, starts: [0, 600, 1200], sequences }],
    ['b', { pattern: 3, profile: 0, service: 1, starts: [90000], sequences: [10, 20] }],
  ]);
  expect(unpackTrips(packTrips(trips))).toEqual(trips);
});
