import { expect, it } from 'vitest';
import { inOrder, readOrder } from './order';

const stop = (name, mode, lat) => ({ name, mode, lat, lng: 0 });
const results = {
  groups: ['stops', 'places', 'lines'],
  stops: [stop('Vía 36', 'bus', 2), stop('Abando', 'subway', 1), stop('Vía 8', 'bus', 3)],
  lines: [],
  places: [],
};
const names = (...how) => inOrder(results, ...how).stops.map(({ name }) => name);

it('orders stops by type and then name, or by distance once the rider is found', () => {
  expect(names('name')).toEqual(['Vía 8', 'Vía 36', 'Abando']);
  expect(names('distance', { lat: 0, lng: 0 })).toEqual(['Abando', 'Vía 36', 'Vía 8']);
  expect(names('distance')).toEqual(['Vía 36', 'Abando', 'Vía 8']);
});

it('puts a named group first, and takes an unknown order as relevance', () => {
  expect(inOrder(results, readOrder('lines')).groups).toEqual(['lines', 'stops', 'places']);
  expect(inOrder(results, readOrder('constructor'))).toEqual(results);
});
