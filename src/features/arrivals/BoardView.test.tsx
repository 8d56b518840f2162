// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { rowsOf } from '#transit/arrivals/rows';
import { at } from '#transit/testing/tiny';
import { toIso } from '#transit/time/units';
import { startI18n } from '../../i18n';
import { BoardPreview } from './BoardPreview';
import { BoardView } from './BoardView';

beforeEach(() => startI18n('es'));
afterEach(cleanup);

const bus = (time, rest) => ({
  lineCode: '56',
  lineNumber: '56',
  lineDir: 0,
  destination: 'Atxuri',
  time: toIso(at(time)),
  status: 'scheduled',
  approximate: false,
  ...rest,
});
const measured = (time) => ({ report: { measuredAt: toIso(at(time)), liveSeconds: 90 } });

function show(arrivals, { trouble, pins = [], View = BoardView, ...rest } = {}) {
  const board = { currentTime: toIso(at('10:00')), arrivals, notices: [], liveState: 'none', ...rest };
  const content = { state: 'shown', board, rows: rowsOf(arrivals, pins), trouble };
  const { container } = render(
    <View content={content} moment={{ now: at('10:00'), timeZone: 'Europe/Madrid', units: 'METRIC' }} />,
  );
  return (selector = 'li [aria-hidden]') =>
    (container.querySelector(selector) ?? container).textContent.replaceAll('\u00a0', ' ');
}

const late = bus('10:05', {
  status: 'live',
  scheduledTime: toIso(at('10:02')),
  distanceMeters: 2140,
  ...measured('09:59:52'),
});

it('shows a live row with its delay and distance, and the age of the data', () => {
  const text = show([late, bus('10:14'), bus('11:22')]);
  expect(text()).toBe('56AtxuriEn directo · 3 min de retraso · a 2,1 km5minluego 14, 11:22');
  expect(text('p')).toBe('En directo · hace 8 s');
});

it.each([
  [
    'es',
    'Línea 56 hacia Atxuri, en 5 minutos, en directo, con 3 minutos de retraso, a 2,1 kilómetros, luego en 14 minutos',
  ],
  ['en', 'Line 56 towards Atxuri, in 5 minutes, live, 3 minutes late, 2.1 kilometers away, then in 14 minutes'],
])('rider case 14: reads a row in %s as one sentence', async (locale, sentence) => {
  await startI18n(locale);
  show([late, bus('10:14')]);
  expect(screen.getAllByRole('button', { name: sentence })).toHaveLength(1);
});

it.each([
  ['a bus that is due', [bus('10:00:20')], '56AtxuriSegún horarioahora'],
  ['tomorrow’s first bus', [bus('2027-01-14 06:10', { approximate: true })], '56AtxuriHorario aproximadomañana≈06:10'],
  ['a cancelled bus', [bus('10:11', { status: 'cancelled' }), bus('10:26')], '56Atxuri10:11Canceladosiguiente 10:26'],
  ['a bus that does not call', [bus('10:11', { status: 'cancelled', skipsStop: true })], '56Atxuri10:11No para'],
  [
    'a changed platform, and how full it is',
    [bus('10:04', { platform: '2', scheduledPlatform: '1', occupancy: 'standing' })],
    '56AtxuriSegún horario · Solo de pieAndén 2 (antes 1)4min',
  ],
  ['a last known time', [bus('10:04', measured('09:57'))], '56AtxuriÚltimo dato hace 3 min4min'],
  ['a place on the way', [bus('10:04', { via: 'Buenavista' })], '56Atxuri por BuenavistaSegún horario4min'],
  [
    'an express, with its number and platform',
    [bus('10:04', { service: 'express', tripNumber: '701', platform: '2' })],
    '56Atxuri ExprésSegún horario · Andén 2 · N.º 7014min',
  ],
  ['a local with no express beside it', [bus('10:04', { service: 'local' })], '56AtxuriSegún horario4min'],
  [
    'the last of the day, and the next day’s first',
    [bus('10:04', { isLast: true }), bus('2027-01-14 06:10')],
    '56AtxuriSegún horarioÚltimo del día4minluego mañana 06:10',
  ],
  [
    'a last one that follows',
    [bus('10:04'), bus('10:20', { isLast: true }), bus('2027-01-14 06:10')],
    '56AtxuriSegún horario4minluego 20 (último)',
  ],
  ['markup in a name as text', [bus('10:04', { destination: '<b>{{x}}' })], '56<b>{{x}}Según horario4min'],
])('shows %s', (_, arrivals, expected) => {
  expect(show(arrivals)()).toBe(expected);
});

it.each([
  [{ notices: [{ kind: 'terminus' }] }, 'La línea termina aquí'],
  [
    { notices: [{ kind: 'noMoreService', resumesAt: toIso(at('2027-01-16 07:30')) }] },
    'Se reanuda el sábado 16 de enero a las 07:30',
  ],
  [
    { notices: [{ kind: 'unpublished', day: '2027-12-25' }] },
    'No hay horario publicado para el sábado 25 de diciembre',
  ],
])('says why a board is empty: %j', (board, expected) => {
  expect(show([], board)()).toContain(expected);
});

it.each([
  [{ notices: [{ kind: 'expired', lastDay: '2027-01-12' }] }, 'El horario oficial caducó el 12 de enero de 2027'],
  [
    { notices: [{ kind: 'noMoreService', resumesAt: toIso(at('2027-01-14 06:10')) }] },
    'El servicio ha terminado. Se reanuda mañana a las 06:10.',
  ],
  [{ liveState: 'down' }, 'Los datos en directo no están disponibles'],
  [{ trouble: 'offline' }, 'Sin conexión. Estas son las salidas que se conocían a las 10:00'],
])('warns above the rows: %j', (board, expected) => {
  expect(show([bus('10:04')], board)('[role=status]')).toContain(expected);
});

const heading = (lineDir, ends, bearing = 'north') => ({
  ways: [{ lineCode: '56', lineDir }],
  ends: ends.map((destination) => ({ destination })),
  next: [{ name: ['Indautxu', 'Abando'][lineDir] }],
  bearing,
});
const station = { headings: [heading(0, ['Plentzia', 'Kabiezes']), heading(1, ['Basauri'])] };
const trains = [
  bus('10:01', { destination: 'Basauri', lineDir: 1, approximate: true }),
  bus('10:02', { destination: 'Sopela', service: 'local' }),
  bus('10:03', { destination: 'Plentzia', service: 'express', status: 'cancelled' }),
  bus('10:09', { destination: 'Plentzia', service: 'express' }),
];
const outline = (selector) =>
  Array.from(document.querySelectorAll(selector), (element) => element.textContent.replaceAll('\u00a0', ' '));

it('puts a station’s rows under their direction, with a row for each destination', () => {
  show([...trains, bus('10:12', { lineCode: '9', lineNumber: '9' })], station);
  expect(outline('h2, li > * > [aria-hidden]')).toEqual([
    'Hacia Plentzia y Kabiezes por Indautxu',
    '56Sopela LocalSegún horario2min',
    '56Plentzia Exprés10:03Canceladosiguiente 10:09',
    'Hacia Basauri por Abando',
    '56BasauriHorario aproximado≈1min',
    'Otras salidas ',
    '9AtxuriSegún horario12min',
  ]);
});

it.each([
  [heading(0, ['Van Cortlandt Park - 242 St', 'Wakefield - 241 St']), 'Hacia el norte por Indautxu'],
  [heading(0, ['Lucero, Oporto'], 'clockwise'), 'Circular, sentido horario '],
  [{ ...heading(0, ['Indautxu']), sign: 'Uptown' }, 'Uptown por Indautxu'],
])('names a direction by its sign, or by its bearing where its ends would not do', (own, expected) => {
  show(trains, { headings: [own, station.headings[1]] });
  expect(outline('h2')[0]).toBe(expected);
});

it('has a card carry direction, pin, the approximate mark and a cancellation in words', () => {
  show(trains, { ...station, View: BoardPreview, pins: [{ lineCode: '56', lineDir: 1 }] });
  expect(outline('p, li > [aria-hidden]')).toEqual([
    'Hacia Basauri',
    '56BasauriFijada≈1min',
    'Hacia Plentzia y Kabiezes',
    '56Sopela Local2min',
    '56Plentzia Exprés10:03 Cancelado9min',
  ]);
});

it('gives a pole that two feeds share one list on its card, the soonest first', () => {
  const arrivals = [bus('10:02', { lineCode: '2-9', lineNumber: '9' })];
  const content = { state: 'shown', board: { stopCode: '2-1', notices: [] }, rows: rowsOf(arrivals, []) };
  show([bus('10:07')], { View: (props) => <BoardPreview {...props} others={[{ content }]} /> });
  expect(outline('p, li > [aria-hidden]')).toEqual(['9Atxuri2min', '56Atxuri7min']);
});

it.each([
  [9, 10, []],
  [10, 5, ['6 destinos más ']],
])('with %i destinations one way and one the other, gives a card %i rows', (count, rows, note) => {
  const outward = Array.from({ length: count }, (_, n) => bus(`10:1${n}`, { destination: `D${n}` }));
  show([trains[0], ...outward], { ...station, View: BoardPreview });
  expect([outline('li').length, outline('p').slice(2)]).toEqual([rows, note]);
});
