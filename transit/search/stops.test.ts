import { expect, it } from 'vitest';
import { indexStops } from './stops';

const stop = (code, name, type = '1', lat = 43.26) => [
  code,
  name,
  lat,
  -2.93,
  [],
  false,
  type,
  [code],
  code.replace(/^\d-/, ''),
  [],
];
const { search } = indexStops([
  stop('6114', 'Gran Vía 36'),
  stop('6115', 'Gran Vía 360'),
  stop('36', 'Basílica de Begoña'),
  stop('7', 'Avenida del Ferrocarril'),
  stop('8', 'Avda. Madariaga'),
  stop('9', 'Pº Campo Volantín'),
  stop('4-36', 'Algorta'),
]);
const names = (query) => search(query).map(({ name }) => name);

it.each([
  ['gran via', ['Gran Vía 36', 'Gran Vía 360']],
  ['BEGONA', ['Basílica de Begoña']],
  ['avda', ['Avenida del Ferrocarril', 'Avda. Madariaga']],
])('rider case 12: finds "%s"', (query, expected) => {
  expect(names(query)).toEqual(expected);
});

it.each([
  ['36 gran via', 'Gran Vía 36'],
  ['avenida madariaga', 'Avda. Madariaga'],
  ['paseo de campo vol', 'Pº Campo Volantín'],
  ['ferocarril', 'Avenida del Ferrocarril'],
  ['06114', 'Gran Vía 36'],
])('puts first for "%s": %s', (query, expected) => {
  expect(names(query)[0]).toBe(expected);
});

it('lists every operator’s stop with a typed number, the main one first', () => {
  expect(search('36').map(({ stopCode }) => stopCode)).toEqual(['36', '4-36', '6114']);
});

it('finds nothing for symbols, patterns or unknown words', () => {
  expect(['', '.*', '((', 'zzzz', 'constructor'].flatMap(names)).toEqual([]);
});

it('finds a station by either half of its name, ahead of the bus stops named after it', () => {
  const index = indexStops([
    stop('4-1060', 'San Mamés', '1', 43.25),
    stop('8136', 'San Mamés', '1', 43.27),
    stop('2-10', 'Santimami/San Mamés', '2'),
  ]);
  expect(index.search('san mames').map(({ stopCode }) => stopCode)).toEqual(['2-10', '8136', '4-1060']);
});
