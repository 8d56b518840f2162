import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, board, rows, tiny } from '../testing/tiny';
import { advancePredictions } from './predictions';

const network = tiny([
  'A 10:00, B 10:10',
  'A 10:15, B 10:25',
  'A 10:30, B 10:40',
  { line: '2', calls: 'A 10:05, B 10:15' },
]);

/** The live data after a series of answers, each given as [when, predictions]. */
function after(stop, ...answers) {
  const station = network.findStation(stop);
  const state = answers.reduce((previous, [time, predictions]) => {
    const filled = predictions.map(({ due, ...rest }) => ({
      line: network.lines[0],
      direction: 0,
      measuredAt: at(time),
      time: at(due),
      ...rest,
    }));
    return advancePredictions(network, station, previous, filled, at(time));
  }, undefined);
  return { live: [{ liveSeconds: 90, predictions: new Map([[station, state]]) }] };
}

it('leaves the other lines to the timetable', () => {
  expect(rows(network, 'A', '10:03', after('A', ['10:03', [{ due: '10:16' }]]))).toEqual([
    '10:05',
    '10:16 live',
    '10:30',
  ]);
});

it('does not show an early bus again at its scheduled time', () => {
  expect(rows(network, 'A', '10:10', after('A', ['10:10', [{ due: '10:12' }]]))).toEqual(['10:12 live', '10:30']);
});

it('shows once a vehicle that is listed twice', () => {
  const twice = [
    { due: '10:16', vehicle: '7' },
    { due: '10:17', vehicle: '7' },
  ];
  expect(rows(network, 'A', '10:10', after('A', ['10:10', twice]))).toEqual(['10:16 live', '10:30']);
});

it('goes back to the timetable for a bus that is withdrawn from the list long before it is due', () => {
  expect(rows(network, 'A', '10:07', after('A', ['10:06', [{ due: '10:16' }]], ['10:07', []]))).toEqual([
    '10:15',
    '10:30',
  ]);
});

it('offers no bus that ends its trip at the stop', () => {
  expect(rows(network, 'B', '10:05', after('B', ['10:05', [{ due: '10:10' }]]))).toEqual([]);
});

it('shows every prediction once, and no scheduled row of its line before the last of them', () => {
  const property = fc.property(
    fc.uniqueArray(fc.integer({ min: 4, max: 59 }), { minLength: 1, maxLength: 4 }),
    (minutes) => {
      const dues = minutes.map((minute) => `10:${String(minute).padStart(2, '0')}`).sort();
      const { arrivals } = board(network, 'A', '10:03', {
        ...after('A', ['10:03', dues.map((due) => ({ due }))]),
        limit: 20,
      });
      const statuses = arrivals.filter(({ lineCode }) => lineCode === '1').map(({ status }) => status);
      expect([statuses.lastIndexOf('live') + 1, statuses.indexOf('scheduled')]).toEqual([dues.length, dues.length]);
    },
  );
  fc.assert(property, { seed: 18, numRuns: 100 });
});
