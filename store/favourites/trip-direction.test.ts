import { expect, it } from 'vitest';
import { fromIso } from '#transit/time/units';
import { isEvening, isLikelyBack, partOfDayAt } from './trip-direction';

const home = { lat: 43.25, lng: -2.92 };
const work = { lat: 43.3, lng: -2.92 };
const trip = { from: home, to: work, partOfDay: 'morning' };
const at = (lat, accuracyMetres = 20) => ({ point: { lat, lng: -2.92 }, accuracyMetres });

it.each([
  ['03:59', 'afternoon', true],
  ['04:00', 'morning', false],
  ['12:59', 'morning', false],
  ['13:00', 'afternoon', false],
  ['18:00', 'afternoon', true],
])('takes %s on the network’s clock for %s', (time, part, evening) => {
  const instant = fromIso(`2027-07-14T${time}:00-04:00`);
  expect([partOfDayAt(instant, 'America/New_York'), isEvening(instant, 'America/New_York')]).toEqual([part, evening]);
});

it.each([
  ['out in the morning', trip, 'morning', undefined, false],
  ['back in the afternoon', trip, 'afternoon', undefined, true],
  [
    'as saved in the afternoon, if it was planned for then',
    { ...trip, partOfDay: 'afternoon' },
    'afternoon',
    undefined,
    false,
  ],
  ['back from work after a night shift', trip, 'morning', at(43.301), true],
  ['out from home for a late shift', trip, 'afternoon', at(43.251), false],
  ['by the clock far from both ends', trip, 'morning', at(43.28), false],
  ['by the clock when the position is too rough to tell', trip, 'morning', at(43.3, 3000), false],
  ['never back to “my location”', { ...trip, from: 'here' }, 'afternoon', at(43.3), false],
])('goes %s', (_, saved, now, position, expected) => {
  expect(isLikelyBack(saved, now, position)).toBe(expected);
});
