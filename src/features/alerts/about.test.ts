import { expect, it } from 'vitest';
import { at } from '#transit/testing/tiny';
import { DAY, toIso } from '#transit/time/units';
import { concerns, earnsMark } from './about';

const now = at('10:00');
const alertOn = (scope, rest) => ({
  severity: 'warning',
  periods: [],
  scopes: [{ operator: 'Bus', ...scope }],
  statedAt: toIso(now),
  ...rest,
});
const during = (start, end) => ({ periods: [{ start: toIso(at(start)), end: toIso(at(end)) }] });
const arrivals = [{ lineCode: '56', lineDir: 0, runId: 'r1' }];
const stop = { stopCode: 'A', operator: 'Bus', lines: [{ lineCode: '56' }, { lineCode: 'G1' }] };
const line = { lineCode: '56', operator: 'Bus' };

it.each([
  [{ stopCode: 'A' }, true, false],
  [{}, true, false],
  [{ lineCode: '56' }, true, true],
  [{ lineCode: '56', lineDir: 1 }, false, false],
  [{ lineCode: '56', stopCode: 'B' }, false, false],
  [{ lineCode: '56', runIds: ['r1'] }, true, true],
  [{ lineCode: '56', runIds: ['r2'] }, false, false],
  [{ lineCode: 'G1', lineDir: 1 }, true, false],
])('an alert on %j: on the stop %s, on its row %s', (scope, onStop, onRow) => {
  expect(concerns(alertOn(scope), { stop, arrivals }, now)).toBe(onStop);
  expect(concerns(alertOn(scope), { row: arrivals, stopCode: 'A' }, now)).toBe(onRow);
});

it('shows an alert only in its period, and for an hour after it was last heard', () => {
  const shownAt = (alert) => ['10:00', '10:20', '10:30', '11:01'].map((time) => concerns(alert, { line }, at(time)));
  expect(shownAt(alertOn(line, during('10:10', '10:30')))).toEqual([false, true, false, false]);
  expect(shownAt(alertOn(line))).toEqual([true, true, true, false]);
});

it('holds a planned ride against its own times', () => {
  const [departureTime, arrivalTime] = ['18:00', '18:20'].map((time) => toIso(at(time)));
  const stopDetails = { departureTime, arrivalTime, departureStop: stop, arrivalStop: { stopCode: 'B' } };
  const rides = [{ stopDetails, lineDir: 0, transitLine: { lineCode: '56', agencies: [{ name: 'Bus' }] } }];
  expect(concerns(alertOn(line, during('17:00', '19:00')), { rides }, now)).toBe(true);
  expect(concerns(alertOn(line, during('09:00', '11:00')), { rides }, now)).toBe(false);
});

it('finds the operator of a ride under way by its line', () => {
  const rides = [{ lineCode: '56', stopCodes: ['A'] }];
  expect(['Bus', 'Metro'].map((name) => concerns(alertOn({}), { rides }, now, () => name))).toEqual([true, false]);
});

it('marks a line for an old or operator-wide alert only if it is severe', () => {
  const old = { periods: [{ start: toIso(now - 40 * DAY) }] };
  const marks = (severity) =>
    [alertOn(line), alertOn(line, old), alertOn({})].map((alert) => earnsMark({ ...alert, severity }, { line }, now));
  expect(marks('warning')).toEqual([true, false, false]);
  expect(marks('severe')).toEqual([true, true, true]);
});
