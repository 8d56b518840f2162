import { expect, it } from 'vitest';
import { applyChange, NO_FAVOURITES } from '#store/favourites/changes';
import { newTrip } from '#store/favourites/trips';
import { homeAndWorkChanges } from './home-and-work';

const options = { avoidedModes: [], stepFree: false, preference: null, walkKmPerHour: null, longestWalkMeters: null };
const place = (name, lat, role) => ({ placeId: name, mainText: name, lat, lng: -3, role });
const home = place('Ercilla', 43.1, 'home');
const work = place('Moyua', 43.2, 'work');
const names = { home: 'Casa', work: 'Trabajo', trip: 'A diario' };
const choose = (before, chosen) => homeAndWorkChanges(before, chosen, names, options).reduce(applyChange, before);
const withTrip = (before, from, to, favName) =>
  applyChange(before, {
    list: 'tripFavs',
    type: 'add',
    item: { ...newTrip(from, to, { ...options, stepFree: true }, 'afternoon'), favName },
  });

it('saves the way home from anywhere when there is no work', () => {
  expect(choose(NO_FAVOURITES, { home })).toMatchObject({
    tripFavs: [{ from: 'here', to: home }],
    placeFavs: [{ placeId: 'Ercilla', favName: 'Casa' }],
  });
});

it('takes every trip along when home moves, and leaves no old home behind', () => {
  const before = withTrip(choose(NO_FAVOURITES, { home, work }), place('Piscina', 43.3), home, 'Natación');
  const moved = place('Deusto', 43.4, 'home');
  expect(choose(before, { home: moved, work })).toMatchObject({
    tripFavs: [
      { favName: 'A diario', from: moved, to: work },
      { favName: 'Natación', to: moved, options: { stepFree: true } },
    ],
    placeFavs: [{ placeId: 'Moyua' }, { placeId: 'Deusto', favName: 'Casa' }],
  });
  expect(choose(before, { home, work })).toEqual(before);
});

it('lets home and work change places', () => {
  const before = withTrip(choose(NO_FAVOURITES, { home, work }), place('Piscina', 43.3), home, 'Natación');
  const swapped = { home: { ...work, role: 'home' }, work: { ...home, role: 'work' } };
  expect(choose(before, swapped)).toMatchObject({
    tripFavs: [
      { from: swapped.home, to: swapped.work },
      { favName: 'Natación', to: swapped.home },
    ],
    placeFavs: [
      { placeId: 'Moyua', favName: 'Casa' },
      { placeId: 'Ercilla', favName: 'Trabajo' },
    ],
  });
});

it('replaces the way home from anywhere when work is added, unless it has a name or a reminder', () => {
  const before = withTrip(NO_FAVOURITES, 'here', home, 'Casa');
  const startsOf = ({ tripFavs }) => tripFavs.map(({ from }) => from);
  expect(startsOf(choose(before, { home, work }))).toEqual([home]);
  expect(startsOf(choose(withTrip(NO_FAVOURITES, 'here', home, 'Volver'), { home, work }))).toEqual(['here', home]);
  const changes = homeAndWorkChanges(before, { home, work }, names, options, [before.tripFavs[0].tripId]);
  expect(startsOf(changes.reduce(applyChange, before))).toEqual(['here', home]);
});

it('makes a trip that was saved already the one between home and work', () => {
  const before = withTrip(NO_FAVOURITES, place('Moyua', 43.2), place('Ercilla', 43.1), 'Mío');
  expect(choose(before, { home, work }).tripFavs).toMatchObject([
    { favName: 'Mío', from: home, to: work, partOfDay: 'morning', options: { stepFree: true } },
  ]);
});
