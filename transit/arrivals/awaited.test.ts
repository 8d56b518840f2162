import { expect, it } from 'vitest';
import { at, tiny } from '../testing/tiny';
import { awaitedOf, findAwaited, isPredicting } from './awaited';

const network = tiny(['A 10:20, B 10:30', 'A 10:30, B 10:40', 'A 10:40, B 10:50']);
const station = network.findStation('A');
const now = at('10:10');

/** Each bus is written as "10:21 vehicle destination". */
function predicting(...buses) {
  const coming = buses
    .map((bus) => bus.split(' '))
    .map(([time, vehicle, destination]) => ({ time: at(time), vehicle, destination }))
    .map((bus) => ({ ...bus, line: network.lines[0], direction: 0, measuredAt: now }));
  return { now, live: [{ liveSeconds: 90, predictions: new Map([[station, { coming, departed: [] }]]) }] };
}
const asked = { lineCode: network.lines[0].code, lineDir: 0, time: at('10:21') };
const awaited = awaitedOf(findAwaited(network, station, asked, predicting('10:21 ours Coast', '10:31 next Coast')));

it.each([
  ['much later', ['10:29 ours Coast', '10:38 next Coast'], '10:29'],
  ['given to another vehicle', ['10:23 spare Coast', '10:31 next Coast'], '10:23'],
  ['behind one for another branch', ['10:21 other Hills', '10:24 ours Coast'], '10:24'],
  ['under another sign', ['10:22 ours Hills', '10:31 next Coast'], '10:22'],
])('knows a predicted bus again when it is %s', (_, buses, time) => {
  expect(findAwaited(network, station, awaited, predicting(...buses)).time).toBe(at(time));
});

it('does not take the bus behind for one that drops off the list', () => {
  const moment = predicting('10:31 next Coast');
  expect(findAwaited(network, station, awaited, moment)).toBeUndefined();
  expect([moment, predicting()].map((one) => isPredicting(network, station, awaited, one))).toEqual([true, false]);
});
