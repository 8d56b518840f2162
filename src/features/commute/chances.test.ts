import { expect, it } from 'vitest';
import { at } from '#transit/testing/tiny';
import { toIso } from '#transit/time/units';
import { canBeCaught, cancellationsOn, chancesAfter, upToLast } from './chances';

const iso = (minute) => toIso(minute * 60);
const ride = (lineCode, leaves, arrives, { from = 'A', next = [] } = {}) => ({
  transitLine: { lineCode, lineNumber: lineCode },
  lineDir: 0,
  stopDetails: { departureStop: { stopCode: from, name: from }, departureTime: iso(leaves), arrivalTime: iso(arrives) },
  nextDepartures: next.map((later) => ({
    lineNumber: lineCode,
    departureTime: iso(later),
    arrivalTime: iso(later + arrives - leaves),
  })),
});
const journey = (start, end, ...rides) => ({ start: start * 60, end: end * 60, rides });
const told = (chances) =>
  chances.map(({ start, end, lines }) => `${start / 60}-${end / 60} ${lines.map(({ lineCode }) => lineCode)}`);

it('offers a direct line’s next departures from door to door, each once', () => {
  const first = journey(5, 25, ride('56', 10, 20, { next: [20, 30] }));
  const second = journey(15, 35, ride('56', 20, 30, { next: [30, 40] }));
  expect(told(chancesAfter(first, [first, second]))).toEqual(['15-35 56', '25-45 56']);
});

it('offers no way that leaves sooner, is overtaken, or counts on a connection that was not planned', () => {
  const first = journey(5, 25, ride('1', 6, 10, { next: [8] }), ride('2', 12, 25));
  const others = [
    journey(3, 30, ride('3', 4, 30)),
    journey(9, 50, ride('4', 10, 50)),
    journey(12, 40, ride('5', 13, 40)),
  ];
  expect(told(chancesAfter(first, [first, ...others]))).toEqual(['12-40 5']);
});

it('drops a journey once there is no time to walk to it', () => {
  const far = journey(5, 25, ride('56', 15, 25));
  expect([5.5, 7].map((minute) => canBeCaught(far, minute * 60))).toEqual([true, false]);
});

it('names the cancelled runs that the rider would have taken, at the first stop or at a change', () => {
  const way = journey(20, 50, ride('1', 25, 30), ride('2', 35, 50, { from: 'B' }));
  const row = (lineCode, minute, rest) => ({ lineCode, lineDir: 0, time: iso(minute), status: 'cancelled', ...rest });
  const boards = new Map([
    [
      'A',
      [
        row('1', 2),
        row('1', 15),
        row('1', 16, { lineDir: 1 }),
        row('9', 15),
        row('1', 25, { status: 'live' }),
        row('1', 90),
      ],
    ],
    ['B', [row('2', 5), row('2', 45)]],
  ]);
  const found = cancellationsOn([way, way], boards, 0, 40 * 60);
  expect(found.map(({ arrival, stopName }) => [stopName, arrival.time])).toEqual([
    ['A', iso(15)],
    ['B', iso(45)],
  ]);
});

it('lists no chance between the last of the night and the morning', () => {
  const chances = ['22:35', '22:39', '2027-01-14 05:55'].map((time) => ({ start: at(time) }));
  expect(upToLast(chances, at('22:35'), 'Europe/Madrid')).toEqual([chances[0], chances[2]]);
});
