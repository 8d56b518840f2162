import { expect, it } from 'vitest';
import { placeVehicles } from './placing';

const stops = [...'ABCDA'].map((stopCode, index) => ({ stopCode, name: stopCode, lat: 43 + index / 100, lng: -3 }));
const loop = { itineraryCode: 'main', lineDir: 0, stops };

function placeOf(progress, rest) {
  const [placed] = placeVehicles(loop, [{ lineDir: 0, lat: 43, lng: -3, progress, ...rest }]);
  return placed && `${placed.isAtStop ? 'at' : 'after'} ${placed.index}`;
}

it('tells a loop’s last stop from its first', () => {
  expect(placeOf({ itineraryCode: 'main', stopIndex: 4, stopCode: 'A' })).toBe('at 4');
  expect(placeOf({ itineraryCode: 'main', stopIndex: 0, stopCode: 'A', nextStopCode: 'B' })).toBe('after 0');
});

it('puts an express on the stretch that it has reached', () => {
  const express = { itineraryCode: 'express', stopIndex: 0, stopCode: 'A', nextStopCode: 'D' };
  expect([43.004, 43.016, 43.029].map((lat) => placeOf(express, { lat }))).toEqual(['after 0', 'after 1', 'after 2']);
});

it('leaves out one that turns off, goes the other way or is off the route', () => {
  const branch = { itineraryCode: 'branch', stopIndex: 0, stopCode: 'B' };
  expect(placeOf(branch)).toBe('at 1');
  expect(placeOf({ ...branch, nextStopCode: 'X' })).toBeUndefined();
  expect(placeOf(branch, { lineDir: 1 })).toBeUndefined();
  expect(placeOf(undefined)).toBeUndefined();
});
