import { expect, it } from 'vitest';
import { at } from '../testing/tiny';
import { DAY, toIso } from '../time/units';
import { isActive, isLongStanding, touchesLine, touchesRide, touchesStop, translationFor } from './alerts';

const between = (...periods) => ({
  periods: periods.map(([start, end]) => ({ start: start && toIso(at(start)), end: end && toIso(at(end)) })),
});
const on = (scope) => ({ periods: [], scopes: [{ operator: 'Bus', ...scope }] });
const ride = {
  stopDetails: {
    departureStop: { stopCode: 'A' },
    departureTime: toIso(at('10:00')),
    arrivalStop: { stopCode: 'C' },
    arrivalTime: toIso(at('10:20')),
  },
  transitLine: { lineCode: '1', agencies: [{ name: 'Bus' }] },
  lineDir: 0,
  runId: 'r1',
};

it('is active from a period’s start until just before its end, and always if it has none', () => {
  const alert = between([undefined, '09:00'], ['10:00', '11:00'], ['12:00']);
  expect(['08:00', '09:00', '10:00', '11:00', '23:00'].map((time) => isActive(alert, at(time)))).toEqual([
    true,
    false,
    true,
    false,
    true,
  ]);
  expect(isActive(between(), at('09:00'))).toBe(true);
});

it('is long-standing after a month of the period in force', () => {
  const later = (days) => at('10:00') + days * DAY;
  expect([30, 31].map((days) => isLongStanding(between(['10:00']), later(days)))).toEqual([false, true]);
  expect(isLongStanding(between(), later(31))).toBe(false);
});

it.each([
  [{}, 'stop line ride'],
  [{ operator: 'Metro' }, ''],
  [{ lineCode: '1' }, 'stop line ride'],
  [{ lineCode: '2' }, ''],
  [{ lineCode: '1', lineDir: 1 }, 'stop line'],
  [{ stopCode: 'A' }, 'stop ride'],
  [{ stopCode: 'B' }, ''],
  [{ stopCode: 'A', lineCode: '2' }, ''],
  [{ stopCode: 'C', lineCode: '1' }, 'line ride'],
  [{ lineCode: '1', runIds: ['r1'] }, 'stop line ride'],
  [{ lineCode: '1', runIds: ['r2'] }, 'line'],
])('%j touches: %s', (scope, touched) => {
  const alert = on(scope);
  const found = [
    touchesStop(alert, { stopCode: 'A', operator: 'Bus', lines: [{ lineCode: '1' }] }, ['r1']) && 'stop',
    touchesLine(alert, { lineCode: '1', operator: 'Bus' }) && 'line',
    touchesRide(alert, ride) && 'ride',
  ];
  expect(found.filter(Boolean).join(' ')).toBe(touched);
});

it('touches a ride only if it is active while the ride lasts', () => {
  const periods = [['09:00', '10:00'], ['10:10'], ['10:21']];
  expect(periods.map((period) => touchesRide({ ...on({}), ...between(period) }, ride))).toEqual([false, true, false]);
});

it('picks the rider’s language, then the network’s, then the unmarked text, then the first', () => {
  const texts = [
    { language: 'eu', text: 'eu' },
    { language: 'es-ES', text: 'es' },
    { language: 'zh', text: 'zh' },
  ];
  const pick = (languages, from = texts) => translationFor(from, languages)?.text;
  expect([
    pick(['zh-CN', 'es']),
    pick(['en', 'es']),
    pick(['en'], [...texts, { text: '?' }]),
    pick(['en']),
    pick(['en'], []),
  ]).toEqual(['zh', 'es', '?', 'eu', undefined]);
});
