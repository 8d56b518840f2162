import { expect, it } from 'vitest';
import { inOrder, readOrder } from './order';

const stop = (name, mode, lat) => ({ kind: 'stop', stop: { name, mode, lat, lng: 0 } });
const results = [
  stop('Vía 36', 'bus', 2),
  { kind: 'line', line: { lineNumber: '56' } },
  stop('Abando', 'subway', 1),
  { kind: 'place', place: { mainText: 'Museo', lat: 2.5, lng: 0 } },
  stop('Vía 8', 'bus', 3),
];
const names = (...how) =>
  inOrder(results, ...how).map(({ stop, line, place }) => stop?.name ?? line?.lineNumber ?? place.mainText);

it('orders stops by type and then name, or all by distance once the rider is found', () => {
  expect(names('name')).toEqual(['Vía 8', 'Vía 36', 'Abando', 'Museo', '56']);
  expect(names('distance', { lat: 0, lng: 0 })).toEqual(['Abando', 'Vía 36', 'Museo', 'Vía 8', '56']);
  expect(inOrder(results, 'distance')).toEqual(results);
});

it('puts a named kind first, and takes an unknown order as relevance', () => {
  expect(names(readOrder('lines'))).toEqual(['56', 'Vía 36', 'Abando', 'Museo', 'Vía 8']);
  expect(inOrder(results, readOrder('constructor'))).toEqual(results);
});
