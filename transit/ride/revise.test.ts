import { expect, it } from 'vitest';
import { runFor } from '../boards/run';
import { advancePredictions } from '../live/predictions';
import { overlayTripReports } from '../live/trip-updates';
import { ridePathsOf } from '../shapes/ride-paths';
import { at, clock, tiny } from '../testing/tiny';
import { toIso } from '../time/units';
import { rideOfRun } from './plan';
import { questionAt, revised, stopToAsk } from './revise';

const network = tiny(['A 10:00, B 10:05, C 10:10, D 10:15', 'A 10:12, B 10:17, C 10:22, D 10:27']);
const ask = ({ stopCode, ...query }, time, live = []) =>
  runFor(network, network.findStation(stopCode), query, { now: at(time), live, ridePaths: ridePathsOf(network) });
const first = ask({ stopCode: 'A', line: '1', dir: '0', time: toIso(at('10:00')) }, '09:55');
const [leg] = rideOfRun(first, 0, 3, at('09:55')).legs;
const timesOf = ({ stops }) => stops.map(({ time }) => clock(toIso(time))).join(' ');

function refreshed(before, time, isOnBoard, live) {
  const stop = stopToAsk(before, at(time), isOnBoard);
  return revised(before, stop, ask(questionAt(before, stop), time, live));
}

function predicted(stop, time, ...times) {
  const station = network.findStation(stop);
  const coming = times.map((due) => ({ line: network.lines[0], direction: 0, measuredAt: at(time), time: at(due) }));
  const predictions = new Map([[station, advancePredictions(network, station, undefined, coming, at(time))]]);
  return [{ liveSeconds: 90, predictions }];
}

it('follows a bus from one stop’s predictions to the next’s', () => {
  const waiting = refreshed(leg, '09:58', false, predicted('A', '09:58', '10:03', '10:12'));
  expect(timesOf(waiting)).toBe('10:03 10:08 10:13 10:18');
  const riding = refreshed(waiting, '10:09', true, predicted('C', '10:09', '10:14', '10:22'));
  expect(timesOf(riding)).toBe('10:03 10:08 10:14 10:19');
});

it('keeps a late bus late when the operator falls silent', () => {
  const late = refreshed(leg, '09:58', false, predicted('A', '09:58', '10:03'));
  expect(refreshed(late, '10:09', true, [])).toBe(late);
});

it.each([
  ['A', true],
  ['B', false],
  ['D', true],
])('takes a skipped stop %s as a cancellation: %s', (stopId, isCancelled) => {
  const report = {
    relation: 'scheduled',
    tripId: 't1',
    measuredAt: at('09:58'),
    stops: [{ stopId, relation: 'skipped' }],
  };
  const live = [{ liveSeconds: 90, ...overlayTripReports(network, network.ids, [report], at('09:58')) }];
  expect(refreshed(leg, '09:58', false, live).isCancelled).toBe(isCancelled);
});
