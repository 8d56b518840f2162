import { expect, it } from 'vitest';
import { applyChange, NO_FAVOURITES } from './changes';
import { newTrip, placeIdOf, placeWithRole, savedPlaceIdOf } from './trips';

const list = 'tripFavs';
const options = { avoidedModes: [], stepFree: true, preference: null, walkKmPerHour: null, longestWalkMeters: null };
const home = { placeId: 'geo:43.25,-2.92:Ercilla 3', mainText: 'Ercilla 3', lat: 43.25, lng: -2.92, role: 'home' };
const moyua = { placeId: 'stop:8', mainText: 'Moyua', lat: 43.26, lng: -2.93 };
const trip = (from, to, favName = 'Mío') => ({ ...newTrip(from, to, options, 'morning'), favName });
const after = (...changes) => changes.reduce(applyChange, NO_FAVOURITES).tripFavs;

it('holds a trip and its way back as one, and two stops that have had one code as two', () => {
  const items = [trip(home, moyua), trip(moyua, home, 'Vuelta'), trip(home, { ...moyua, lat: 43.3 }, 'Otro')];
  expect(after({ list, type: 'merge', items }).map(({ favName }) => favName)).toEqual(['Mío', 'Otro']);
});

it('turns a trip round once, however often the change is applied, and keeps its name and options', () => {
  const item = trip(home, moyua);
  const reverse = { list, type: 'reverse', id: item.tripId, fromId: moyua.placeId };
  expect(after({ list, type: 'add', item }, reverse, reverse)).toEqual([{ ...item, from: moyua, to: home }]);
  expect(after(reverse)).toEqual([]);
});

it('keeps the options and nothing else of the planner’s', () => {
  expect(newTrip('here', home, { ...options, recentTrips: [{}] }, 'morning').options).toEqual(options);
});

it('finds home at either end of any trip', () => {
  const trips = [trip('here', moyua), trip('here', home)];
  expect([placeWithRole(trips, 'home'), placeWithRole(trips, 'work')]).toEqual([home, undefined]);
});

it.each([
  ['its code while the stop is where it was', [['8', { lat: 43.2601, lng: -2.93 }]], 'stop:8'],
  ['its position once another stop has the code', [['8', { lat: 43.3, lng: -2.93 }]], 'geo:43.26,-2.93:Moyua'],
  ['its position once the code has gone', [], 'geo:43.26,-2.93:Moyua'],
])('plans from a saved stop by %s', (_, stops, expected) => {
  expect(placeIdOf(moyua, new Map(stops))).toBe(expected);
  expect(savedPlaceIdOf({ ...moyua, favName: 'Trabajo' }, new Map(stops))).toBe(expected);
});
