import { expect, it } from 'vitest';
import { indexEverything } from './everything';

const stop = (code, name, lat = 43.26) => [code, name, lat, -2.93, [], false, '1', [], code.replace(/^\d-/, ''), []];
const line = (lineNumber, name) => ({ lineCode: lineNumber, lineNumber, name });
const place = (mainText, kind, ...otherNames) => ({ mainText, kind, otherNames, lat: 43.26, lng: -2.93 });

const { search, searchCodes } = indexEverything(
  [
    stop('4-56', 'Algorta'),
    stop('560', 'Plaza Circular'),
    stop('4-9', 'Plaza Biribila 2'),
    stop('8', 'Plaza Circular', 43.4),
    stop('56', 'Puente de Deustu', 43.27),
    stop('7', 'Autonomía 56'),
  ],
  [line('01', 'Arangoiti - Plaza Circular'), line('56', 'La Peña - Sagrado Corazón'), line('A3247', 'Aeropuerto')],
  [
    place('Plaza Circular', 'landmark', 'Plaza Biribila'),
    place('Deusto', 'neighbourhood', 'Deustu'),
    place('Museo Guggenheim', 'landmark'),
  ],
);
const found = (query) => {
  const results = search(query, 10);
  return results.groups.map((group) =>
    results[group].map((item) => item.stopCode ?? item.mainText ?? `L${item.lineCode}`).join(),
  );
};

it.each([
  ['plaza circular', ['560,8,4-9', 'Plaza Circular', 'L01']],
  // Not stop 8, which has the same name in another town.
  ['pza. biribila', ['4-9,560', 'Plaza Circular']],
  ['puente deusto', ['56']],
  ['56', ['L56', '56,4-56,7,560']],
  ['línea 1', ['L01']],
  ['a32', ['LA3247']],
  ['la pena', ['L56']],
  ['gugenheim', ['Museo Guggenheim']],
  ['zzzz', []],
])('finds for "%s": %j', (query, expected) => {
  expect(found(query)).toEqual(expected);
});

it('puts the main feed’s stop before an equal of another operator', () => {
  const index = indexEverything([stop('4-1', 'Plaza Auzoa'), stop('2', 'Plaza Circular')], [], []);
  expect(index.search('plaza', 1).stops[0].name).toBe('Plaza Circular');
});

it('searches by code alone, exact codes first', () => {
  expect(searchCodes('056', 10).map(({ stopCode }) => stopCode)).toEqual(['56', '4-56', '560']);
  expect(searchCodes('4-56', 10).map(({ stopCode }) => stopCode)).toEqual(['4-56']);
});
