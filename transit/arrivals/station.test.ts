import { describe, expect, it } from 'vitest';
import { describeLine } from '../catalog/lines';
import { board, clock, tiny } from '../testing/tiny';

const train = (line, calls, rest) => ({ line, calls, route: { mode: 'subway' }, ...rest });
const back = (line, calls) => train(line, calls, { direction: 1 });
const screenBoard = (network, stop, time) => board(network, stop, time, { byDestination: true });
const headings = (network, stop) =>
  screenBoard(network, stop, '09:50').headings.map(
    ({ ways, ends, next, bearing }) =>
      `${ways.map((way) => way.lineCode)} ${bearing} to ${ends.map((end) => end.destination)} by ${next.map((one) => one.name)}`,
  );
const firstOfEach = (network, stop, field) =>
  Object.fromEntries(board(network, stop, '09:50').arrivals.map((row) => [clock(row.time), row[field]]));

describe('a station’s board', () => {
  it('keeps a destination of the next hour that three short runs come before', () => {
    const shortRuns = [0, 1, 2, 3].map((n) => train('1', `A 10:0${n}, B 10:1${n}`));
    const network = tiny([
      ...shortRuns,
      train('1', 'A 10:45, B 10:50, C 10:55'),
      train('1', 'A 12:00, B 12:05, D 12:10'),
    ]);
    const destinations = ({ arrivals }) => arrivals.map(({ destination }) => destination).join('');
    expect(destinations(board(network, 'A', '09:50'))).toBe('BBB');
    expect(destinations(screenBoard(network, 'A', '09:50'))).toBe('BBBC');
  });

  it('puts lines that go the same way together, whatever their direction ids', () => {
    const network = tiny([
      train('1', 'B 10:00, C 10:05, D 10:10, E 10:15'),
      back('1', 'E 10:00, D 10:05, C 10:10, B 10:15'),
      back('2', 'A 10:00, C 10:05, E 10:10, F 10:15'),
      train('2', 'F 10:00, E 10:05, C 10:10, A 10:15'),
    ]);
    expect(headings(network, 'C')).toEqual(['1,2 east to E,F by D,E', '1 west to B by B', '2 west to A by A']);
  });

  it('has no headings at a plain bus stop', () => {
    expect(headings(tiny(['A 10:00, B 10:05', { line: '2', calls: 'A 10:00, C 10:05' }]), 'A')).toEqual([]);
  });

  it('has them at a bus stop that one line leaves both ways', () => {
    const network = tiny(['A 10:00, B 10:05, C 10:10', { direction: 1, calls: 'C 10:00, B 10:05, A 10:10' }]);
    expect(headings(network, 'B')).toEqual(['1 east to C by C', '1 west to A by A']);
  });

  it('tells an express from a local by the stations that it skips, while it skips any', () => {
    const network = tiny([
      train('1', 'A 10:00, B 10:02, C 10:04, D 10:06, E 10:08'),
      train('2', 'A 10:01, D 10:05, E 10:07'),
    ]);
    expect(firstOfEach(network, 'A', 'service')).toEqual({ '10:00': 'local', '10:01': 'express' });
    expect(firstOfEach(network, 'D', 'service')).toEqual({ '10:05': undefined, '10:06': undefined });
  });

  it('does so too where the express has a station of its own in the complex at which they meet', () => {
    const stops = { X: { name: 'E', lat: 43.2605, lng: -2.9252 } };
    const trips = [train('1', 'A 10:00, B 10:02, C 10:04, D 10:06, E 10:08'), train('2', 'A 10:01, B 10:03, X 10:06')];
    const network = tiny(trips, { stops });
    expect(firstOfEach(network, 'A', 'service')).toEqual({ '10:00': 'local', '10:01': 'express' });
  });

  it('says by which branch a train goes, until the branches have met', () => {
    const stops = { X: { lat: 43.265, lng: -2.944 }, Y: { lat: 43.265, lng: -2.938 } };
    const network = tiny(
      [
        train('1', 'A 10:00, B 10:02, C 10:04, D 10:06, E 10:08'),
        train('1', 'A 10:01, X 10:03, Y 10:05, D 10:07, E 10:09'),
      ],
      { stops },
    );
    expect(firstOfEach(network, 'A', 'via')).toEqual({ '10:00': 'C', '10:01': 'Y' });
    expect(firstOfEach(network, 'D', 'via')).toEqual({ '10:06': undefined, '10:07': undefined });
  });

  it('signs a ring with its next stations', () => {
    const stops = { C: { lat: 43.265, lng: -2.944 }, D: { lat: 43.265, lng: -2.95 } };
    const network = tiny(
      [
        train('6', 'A 10:00, B 10:02, C 10:04, D 10:06, A 10:08'),
        back('6', 'A 10:00, D 10:02, C 10:04, B 10:06, A 10:08'),
      ],
      { stops },
    );
    expect(headings(network, 'D')).toEqual(['6 anticlockwise to A, B by A', '6 clockwise to C, B by C']);
    expect(describeLine(network, 0).directions.map(({ destination }) => destination)).toEqual(['B, C', 'D, C']);
  });
});

describe('at night', () => {
  const network = tiny([
    train('1', 'A 06:00, B 06:05, C 06:10'),
    train('1', 'A 13:00, B 13:05, C 13:10'),
    train('1', 'A 22:30, B 22:35, C 22:40'),
    train('1', 'A 22:00, B 22:05'),
    train('1', 'A 24:10, B 24:15'),
    { line: 'G', days: 'fri', calls: 'A 25:00, B 25:10' },
    { line: 'G', days: 'fri', calls: 'A 26:30, B 26:40' },
    { line: 'X', calls: 'C 12:00, A 12:10' },
  ]);
  const lasts = (time) =>
    screenBoard(network, 'A', time).arrivals.flatMap((row) =>
      row.isLast ? `${clock(row.time)} ${row.destination}` : [],
    );

  it('marks the last train to each place, and not one before a gap by day', () => {
    expect([lasts('21:50'), lasts('05:50'), lasts('12:50')]).toEqual([['22:30 C', '00:10 B'], [], []]);
    expect(lasts('2027-01-16 00:30')).toEqual(['02:30 B']);
  });

  it.each([
    ['2027-01-14 00:20', ['06:00']],
    ['2027-01-14 04:30', ['06:00']],
    ['2027-01-14 05:30', []],
    ['2027-01-14 07:00', []],
    ['2027-01-13 22:45', []],
    ['2027-01-16 01:05', []],
  ])('at %s says that service has ended, and resumes at %j', (time, expected) => {
    expect(screenBoard(network, 'A', time).notices.map(({ resumesAt }) => clock(resumesAt))).toEqual(expected);
  });

  it('knows when a night line is back, and which line only ends here', () => {
    expect(screenBoard(network, 'A', '22:00').absentLines).toEqual([
      { lineCode: 'G', resumesAt: '2027-01-16T00:00:00Z' },
      { lineCode: 'X', onlyArrives: true },
    ]);
  });
});
