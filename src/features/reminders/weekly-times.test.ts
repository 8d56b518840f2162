import { expect, it } from 'vitest';
import { at } from '#transit/testing/tiny';
import { toIso } from '#transit/time/units';
import { weeklyTimes } from './weekly-times';

const WEDNESDAY = 3;

it('offers the morning’s departures though the night’s goes elsewhere, and starts on that one’s destination', () => {
  const departures = ['08:00 Coast', '22:40 Coast', '22:50 Depot']
    .map((text) => text.split(' '))
    .map(([time, destination]) => ({ time: toIso(at(time)), destination }));
  const chance = { time: at('22:42'), destination: 'Depot' };
  const { times, chosen } = weeklyTimes(chance, departures, WEDNESDAY, undefined, 'Europe/Madrid');
  expect([times.map(({ time }) => time), chosen.time]).toEqual([
    ['08:00', '22:40', '22:50'].map((time) => at(time)),
    at('22:50'),
  ]);
  expect(weeklyTimes(chance, departures, WEDNESDAY, times[0], 'Europe/Madrid').chosen).toEqual(times[0]);
});
