import { describe, expect, it } from 'vitest';
import { findLines, indexEverything, withMapResults } from './everything';

const MODES = { bus: '1', subway: '2', train: '3', tram: '4' };
/** So many kilometres north of the middle. */
const at = (km) => ({ lat: 43 + km / 111.195, lng: -3 });
const stop = (code, name, mode = 'bus', km = 0, lines = []) => [
  code,
  name,
  at(km).lat,
  -3,
  lines,
  false,
  MODES[mode],
  lines,
  code.replace(/^\d-/, ''),
  [],
];
const line = (lineNumber, name, mode = 'bus', more = {}) => ({
  lineCode: lineNumber,
  lineNumber,
  name,
  transportTypeCode: MODES[mode],
  operator: 'Urbanos',
  ...more,
});
const place = (mainText, kind, km, secondaryText = '', ...otherNames) => ({
  mainText,
  kind,
  secondaryText,
  otherNames,
  ...at(km),
});

const labelOf = ({ stop, line, place, result }) =>
  stop?.stopCode ?? (line ? `line ${line.lineNumber}` : (place?.mainText ?? result.name));
function finderOf(stops, lines = [], places = [], complexes = []) {
  const { search } = indexEverything({ stops, complexes }, lines, places);
  return (query, more) => search(query, { limit: 10, ...more }).map(labelOf);
}

describe('a Spanish city', () => {
  const find = finderOf(
    [
      stop('6114', 'Gran Vía 36', 'bus', 0, ['56']),
      stop('6117', 'Gran Vía 8'),
      stop('6207', 'Gran Vía 62'),
      stop('4-375', 'Gran Vía 62', 'bus', 10),
      stop('6219', 'Moyúa 4'),
      stop('2-8', 'Moyua', 'subway', 0, ['L1']),
      stop('8136', 'San Mamés', 'bus', 1),
      stop('2-10', 'Santimami/San Mamés', 'subway', 1, ['L1']),
      stop('3-1470', 'San Mamés', 'tram', 1.5),
      stop('2-22', 'Aiboa', 'subway', 10, ['L1']),
      stop('3-2601', 'Larrondo-Loiu', 'train', 4, ['E3']),
      stop('560', 'Plaza Circular', 'bus', -1),
      stop('4-56', 'Plaza Circular', 'bus', 20),
      stop('56', 'Puente de Deustu', 'bus', -3),
      stop('7', 'Autonomía 56'),
      stop('2-127', 'Príncipe Pío', 'subway', 2),
      stop('2-6', 'Cuatro Caminos', 'subway', 3),
    ],
    [
      line('01', 'Arangoiti - Plaza Circular'),
      line('56', 'La Peña - Sagrado Corazón'),
      line('G1', 'Arabella - Centro', 'bus', { isNocturnal: true }),
      line('A3247', 'Bilbao - Aeropuerto'),
      line('L1', 'Etxebarri - Plentzia', 'subway'),
      line('E3', 'Lezama', 'train', { operator: 'Euskotren' }),
    ],
    [
      place('Plaza Circular', 'landmark', -1, '', 'Plaza Biribila'),
      place('Deusto', 'neighbourhood', -3, '', 'Deustu'),
      place('Museo Guggenheim', 'landmark', -5),
      place('Aeropuerto de Bilbao', 'terminal', 5, 'Loiu'),
      place('Getxo', 'town', 10),
    ],
  );

  it.each([
    [
      'a type of thing',
      {
        'metro moyua': '2-8',
        'estación moyua': '2-8',
        'bus moyua': '6219',
        'tranvía san mames': '3-1470',
        'moyua geltokia': '2-8',
      },
    ],
    [
      'a type alone',
      { metro: 'line L1', nocturno: 'line G1', gautxori: 'line G1', 'night bus': 'line G1', euskotren: 'line E3' },
    ],
    [
      'a code',
      {
        'parada 6114': '6114',
        '06114': '6114',
        'parada 56': '56',
        '4-56': '4-56',
        'línea 1': 'line 01',
        'metro 1': 'line L1',
      },
    ],
    ['part of a line’s number', { 3247: 'line A3247', 'a-3247': 'line A3247', a32: 'line A3247' }],
    ['joined and split words', { 'granvia 36': '6114', sanmames: '2-10', 'moy ua': '2-8', puentededeustu: '56' }],
    ['a house', { 'Gran Via nº 36': '6114', '36 gran via': '6114', 'gran via 25': '6114', 'gran via 11': '6117' }],
    ['a town that nothing lists', { 'Gran Via 36 Bilbao': '6114', 'moyua bizkaia': '2-8' }],
    [
      'a town',
      {
        getxo: 'Getxo',
        'metro getxo': '2-22',
        'gran via 62': '6207',
        'gran via 62 getxo': '4-375',
        'aeropuerto de loiu': 'Aeropuerto de Bilbao',
      },
    ],
    ['a mistake', { gugenheim: 'Museo Guggenheim', guecho: 'Getxo', myoua: '2-8', nocturmo: 'line G1' }],
    ['another name', { 'puente deusto': '56', 'p. pio': '2-127', '4 caminos': '2-6', 'la pena': 'line 56' }],
  ])('finds by %s', (_, cases) => {
    expect(Object.fromEntries(Object.keys(cases).map((query) => [query, find(query)[0]]))).toEqual(cases);
  });

  it('lists a number’s line, each operator’s stop, and then what only has it in its name or code', () => {
    expect(find('56')).toEqual(['line 56', '56', '4-56', '7', '560']);
  });

  it('finds a stop by its place’s other name, but not a namesake in another town', () => {
    expect(find('pza. biribila')).toEqual(['Plaza Circular', '560']);
  });

  it('leaves lines out for the planner', () => {
    expect(find('56', { withoutLines: true })[0]).toBe('56');
  });

  it.each(['', '.*', '((', 'zzzz', 'constructor', 'metro zzzz', 'san zzzz', 'zzzz moy'])(
    'finds nothing for "%s"',
    (query) => {
      expect(find(query)).toEqual([]);
    },
  );
});

describe('an American city', () => {
  const find = finderOf(
    [
      stop('2-1', 'Ditmars BL/Grand Central Pkwy', 'bus', 6),
      stop('2-2', '86 Av/125 St', 'bus', 7),
      stop('2-3', 'W 42 St/5 Av', 'bus', 0.5),
      stop('2-4', '5 St/42 Av', 'bus', 0.5),
      stop('631', 'Grand Central - 42 St', 'subway', 1, ['5']),
      stop('635', '14 St - Union Sq', 'subway', -2, ['5', 'Q']),
      stop('L03', 'Union Sq - 14 St', 'subway', -2.1, ['L']),
      stop('127', 'Times Sq - 42 St', 'subway', 0),
      stop('626', '86 St', 'subway', 4, ['5', 'L']),
      stop('R44', '86 St', 'subway', -14, ['Q']),
      stop('621', '125 St', 'subway', 6),
      stop('A31', '14 St', 'subway', -3, ['A']),
      stop('L01', '8 Av', 'subway', -3.1, ['L']),
      stop('2-5', 'W 14 St/8 Av', 'bus', -3),
      stop('F15', 'Delancey St', 'subway', -4),
      stop('2-6', 'Delancy St/Columbia St', 'bus', -4.5),
    ],
    [
      line('L', '14 St-Canarsie Local', 'subway'),
      line('5', 'Lexington Express', 'subway'),
      line('Q', 'Broadway', 'subway'),
      line('A', '8 Avenue Express', 'subway'),
      line('M60-SBS', 'Airport'),
    ],
    [place('Madison Square Garden', 'landmark', -1)],
    [
      ['635', 'L03'],
      ['A31', 'L01'],
    ],
  );

  it.each([
    ['times square', '127'],
    ['times squa', '127'],
    ['timesquare', '127'],
    ['m60 bus', 'line M60-SBS'],
    ['msg', 'Madison Square Garden'],
    ['86th st', '626'],
    ['eighty-sixth street', '626'],
    ['125th street', '621'],
    ['L train', 'line L'],
    ['the a train', 'line A'],
    ['14th st and 8th ave', 'A31'],
    ['delancy st', 'F15'],
    ['grand central', '631'],
    ['86 st q', 'R44'],
    ['fifth avenue and 42nd street', '2-3'],
    ['ditmars boulevard', '2-1'],
  ])('finds "%s"', (query, label) => expect(find(query)[0]).toBe(label));

  it('lists a station complex once, under the station that the words fit best', () => {
    expect([find('union square'), find('union square l')]).toEqual([['L03'], ['L03']]);
    expect(find('union square q')).toEqual(['635']);
  });

  it('puts the namesake by the rider before a busier one', () => {
    expect(find('86 st', { near: at(-13) }).slice(0, 2)).toEqual(['R44', '626']);
  });
});

it.each([
  ['Avenida Plaza Carretera', 'av pza ctra'],
  ['Avda. Urb. Gta. Rda. Rtda.', 'avenida urbanizacion glorieta ronda rotonda'],
  ['Estación Polígono Industrial Ayuntamiento', 'Est. Pol. Ind. Ayto'],
  ['Fernández Francisco Martínez Santa Doctor Parque Puerta', 'Fdez Fco Mtnez Sta Dr Pque Pta'],
  ['Pº Cº Mª Gª', 'paseo camino maria garcia'],
  ['Primero de Mayo', '1º de mayo'],
  ['Pío XII', 'pio 12'],
  ['Gran Vía', 'gran bia'],
  ['Mountain View', 'mtn view'],
  ["O'Donnell", 'odonnell'],
  ['Passeig de Gràcia', 'paseo gracia'],
  ['Paral·lel', 'paralel'],
  ['Hosp. S. João', 'hospital sao joao'],
  ['Alex. Herculano', 'alexandre herculano'],
  ['Berliner Straße', 'strasse'],
  ['Goethestraße', 'goethe str'],
  ['Goethestr.', 'GOETHESTRASSE'],
  ['Goethestraße', 'goethestra'],
  ['München Hbf', 'muenchen hauptbahnhof'],
  ['Nørreport', 'norreport'],
  ['Łódź Fabryczna', 'lodz'],
  ['人民广场', '广场'],
  ['上海人民广场', '人民'],
  ['人民广场', '人民广场地铁站'],
  ['新宿駅西口', '新宿西口'],
  ['西武新宿', '新宿駅'],
  ['東京スカイツリー', 'すかいつりー'],
  ['東京スカイツリー', 'ｽｶｲﾂﾘｰ'],
  ['서울시청', '시청'],
])('finds "%s" by "%s"', (name, query) => {
  const others = [stop('1', 'Avenida Otra'), stop('2', '北京南路'), stop('3', 'Goethe Museum Weimar')];
  expect(finderOf([...others, stop('9', name, 'subway')])(query)[0]).toBe('9');
});

it('finds a line by its number in Chinese', () => {
  const find = finderOf([stop('1', '一号门')], [line('1', '莘庄 - 富锦路', 'subway'), line('56', '东 - 西')]);
  expect(['1号线', '地铁１号线', '56路'].map((query) => find(query)[0])).toEqual(['line 1', 'line 1', 'line 56']);
});

it('lists once a pole that two feeds have', () => {
  const find = finderOf([stop('2-7', 'Broadway'), stop('3-7', 'Broadway')], [], [], [['2-7', '3-7']]);
  expect([find('broadway'), find('7')]).toEqual([['2-7'], ['2-7']]);
});

it('keeps a row of bays from pushing the rest off the screen', () => {
  const bays = ['1', '2', '3', '4'].map((code) => stop(code, 'Abando'));
  expect(finderOf([...bays, stop('5', 'Abando Norte')])('abando')).toEqual(['1', '2', '5', '3', '4']);
});

it('ranks the street map’s results among the network’s', () => {
  const { search } = indexEverything({ stops: [stop('1', 'Gran Vía 36'), stop('2', 'Basurto Cocheras')] }, [], []);
  const both = (query, kind, name) =>
    withMapResults(search(query, { limit: 5 }), [{ kind, name, ...at(0) }], query).map(labelOf);
  expect(both('gran via 36', 'address', 'Gran Vía de López de Haro 36')[0]).toBe('1');
  expect(both('gran via 25', 'address', 'Gran Vía de López de Haro 25')).toEqual(['Gran Vía de López de Haro 25', '1']);
  expect(both('basurto', 'place', 'Basurto')).toEqual(['Basurto', '2']);
});

it('searches by code alone, exact codes first', () => {
  const { searchCodes } = indexEverything(
    { stops: ['560', '4-56', '56', '456'].map((code) => stop(code, 'A')) },
    [],
    [],
  );
  expect(searchCodes('056', 10).map(labelOf)).toEqual(['56', '4-56', '560']);
  expect(searchCodes('4-56', 10).map(labelOf)).toEqual(['4-56']);
});

it('finds a station by its platform’s number, after a stop that has it as its own', () => {
  const stops = [stop('palo_alto', 'Palo Alto', 'train'), stop('2-70172', 'A'), stop('701710', 'B')];
  const { search, searchCodes } = indexEverything(
    { stops, platformCodes: [['palo_alto', ['70171', '70172']]] },
    [],
    [],
  );
  for (const find of [(code) => search(code, { limit: 5 }), (code) => searchCodes(code, 5)]) {
    expect(find('70171').map(labelOf)).toEqual(['palo_alto', '701710']);
    expect(find('70172').map(labelOf)).toEqual(['2-70172', 'palo_alto']);
  }
});

it('filters the list of lines by the same rules', () => {
  const lines = [line('01', 'Arangoiti'), line('N4', 'Centro'), line('A3247', 'Aeropuerto')];
  const numbers = (query) => findLines(lines, query).map(({ lineNumber }) => lineNumber);
  expect(['3247', 'búho', 'airport'].map(numbers)).toEqual([['A3247'], ['N4'], ['A3247']]);
});
