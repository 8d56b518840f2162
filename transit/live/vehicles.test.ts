import { expect, it } from 'vitest';
import { at, board, tiny } from '../testing/tiny';
import { fromIsoDate } from '../time/units';
import { vehiclePlacer } from './place-vehicles';
import { ageVehicles } from './vehicles';

const twoWay = tiny([
  'A 10:00, B 10:10, C 10:20',
  'A 11:00, B 11:10, C 11:20',
  { calls: 'A 12:00, B 12:10', headsign: 'Depot' },
  { calls: 'C 10:00, B 10:10, A 10:20', direction: 1 },
]);
/** `stops` counts from A: 0.5 is halfway to B. */
const fix = (stops, rest) => ({
  id: 'bus',
  lat: 43.26,
  lng: -2.95 + stops * 0.0062,
  measuredAt: at('10:05'),
  trip: { tripId: 't1' },
  ...rest,
});
const placed = (network, ...reports) => vehiclePlacer(network, network.ids, 90).place(0, reports);
const where = (network, report) => {
  const [{ progress, lineDir }] = placed(network, report);
  return (
    progress &&
    `${lineDir}: #${progress.stopIndex} ${progress.stopCode}${progress.nextStopCode ? `>${progress.nextStopCode} ${progress.share}` : ''}`
  );
};

it('names the run as a board does', () => {
  const [{ runId, destination }] = board(twoWay, 'A', '09:59').arrivals;
  expect(placed(twoWay, fix(0.5))[0]).toMatchObject({ runId, destination, lat: 43.26, lng: -2.9469 });
});

it.each([
  ['between stops', fix(0.4), '0: #0 A>B 0.4'],
  ['at a stop', fix(0.97), '0: #1 B'],
  ['at the end', fix(2), '0: #2 C'],
  ['near a stop at which it says it is', fix(0.7, { isStopped: true, stopId: 'B' }), '0: #1 B'],
  ['by its position when the stop it names is far', fix(0.2, { isStopped: true, stopId: 'C' }), '0: #0 A>B 0.2'],
  ['by its direction', fix(0.4, { trip: { direction: 1 } }), '1: #1 B>A 0.6'],
  ['by its bearing', fix(0.4, { trip: {}, bearing: 270 }), '1: #1 B>A 0.6'],
  ['nowhere if its direction cannot be told', fix(0.4, { trip: {} }), undefined],
  ['nowhere if it is off the route', fix(0.5, { lat: 43.27 }), undefined],
])('places a vehicle %s', (_, report, expected) => expect(where(twoWay, report)).toBe(expected));

it('gives a vehicle with no trip a destination only where no other is possible', () => {
  expect([0.3, 1.8].map((stops) => placed(twoWay, fix(stops, { trip: { direction: 0 } }))[0].destination)).toEqual([
    undefined,
    'C',
  ]);
});

it('tells the two passes of a loop apart by sequence, or else by time', () => {
  const loop = tiny(['A 10:00, B 10:10, C 10:20, B 10:30, A 10:40']);
  expect(
    [fix(0.5), fix(0.5, { sequence: 5 }), fix(0.5, { measuredAt: at('10:35') })].map((report) => where(loop, report)),
  ).toEqual(['0: #0 A>B 0.5', '0: #3 B>A 0.5', '0: #3 B>A 0.5']);
});

it('drops fixes that are nowhere near, and the older of a vehicle’s two', () => {
  const wrong = [{ lat: 0, lng: 0 }, { lat: 40.4, lng: -3.7 }, { lat: NaN }].map((point, id) =>
    fix(0, { ...point, id }),
  );
  const vehicles = placed(twoWay, ...wrong, fix(0.2, { measuredAt: at('10:04') }), fix(0.5));
  expect(vehicles.map(({ progress }) => progress.share)).toEqual([0.5]);
});

it('ages a vehicle from live to last known to gone', () => {
  const vehicles = placed(twoWay, fix(0.5));
  expect([90, 91, 300, 301].map((age) => ageVehicles(vehicles, at('10:05') + age)[0]?.isLive)).toEqual([
    true,
    false,
    false,
    undefined,
  ]);
});

it('disbelieves a trip id that belongs to another time of day', () => {
  const reused = fix(0.4, { measuredAt: at('18:00'), trip: { tripId: 't4', startDay: fromIsoDate('2027-01-13') } });
  expect(vehiclePlacer(twoWay, twoWay.ids, 90).lineOf(reused)).toBeUndefined();
  expect(placed(twoWay, reused)[0]).toMatchObject({ runId: undefined, lineDir: undefined });
});
