import { expect, it } from 'vitest';
import { fromIsoDate, parseTimeOfDay, toIso } from './units';
import { instantOnWall } from './zone';

it.each([
  ['2027-01-13 08:00', '2027-01-13T07:00:00Z'],
  ['2027-03-28 01:30', '2027-03-28T00:30:00Z'],
  ['2027-03-28 02:30', '2027-03-28T01:30:00Z'],
  ['2027-03-28 08:00', '2027-03-28T06:00:00Z'],
  ['2027-10-31 02:30', '2027-10-31T00:30:00Z'],
  ['2027-10-31 08:00', '2027-10-31T07:00:00Z'],
])('reads %s on the wall in Madrid', (wall, expected) => {
  const [date, time] = wall.split(' ');
  expect(toIso(instantOnWall(fromIsoDate(date), parseTimeOfDay(time), 'Europe/Madrid'))).toBe(expected);
});
