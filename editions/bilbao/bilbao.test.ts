import { describe, expect, it } from 'vitest';
import { board, compile, rows, tinyDraft } from '#transit/testing/tiny';
import { bilbao } from '.';

function revised(feedId, trips, options) {
  const { revise, names } = bilbao.feeds.find(({ id }) => id === feedId);
  const draft = tinyDraft(trips, options);
  revise(draft);
  return compile({ draft, names });
}

describe('Bilbobus', () => {
  it('runs night trips on the night after their service day, and says that this is inferred', () => {
    const network = revised('bilbobus', [{ line: 'G4', days: 'sat', calls: 'A 03:00, B 03:10' }]);
    expect([rows(network, 'A', '2027-01-16 00:00'), rows(network, 'A', '2027-01-17 00:00')]).toEqual([[], ['03:00']]);
    expect(board(network, 'A', '2027-01-17 00:00').notices).toContainEqual({
      kind: 'inferredDays',
      lineNumbers: ['G4'],
    });
  });

  it('mends a trip that changes notation half-way', () => {
    const network = revised('bilbobus', [{ line: '03', days: 'sat', calls: 'A 00:44, B 24:45, C 24:50' }]);
    expect(['A', 'B'].flatMap((stop) => rows(network, stop, '2027-01-17 00:00'))).toEqual(['00:44', '00:45']);
  });

  it('drops G2’s round-the-clock depot runs of Friday', () => {
    const network = revised('bilbobus', [
      { line: 'G2', days: 'fri', calls: 'A 15:00, B 15:10', headsign: 'PT-Retirada / (ESTACIÓN)' },
      { line: 'G2', days: 'fri', calls: 'A 23:00, B 23:10' },
    ]);
    expect(rows(network, 'A', '2027-01-15 14:00')).toEqual(['23:00']);
  });

  it('shows twins as one bus, preferring the one without TEMP, and keeps the detour’s own stops', () => {
    const network = revised('bilbobus', [
      { calls: 'A 10:00, B 10:06, X 10:09, C 10:12, D 10:20', headsign: 'PT-TEMP1 / (DESVÍO)' },
      { calls: 'A 10:00, B 10:05, C 10:10, D 10:15', headsign: 'PT-Semana / (ATXURI)' },
    ]);
    expect(['A', 'B', 'X', 'C'].map((stop) => rows(network, stop, '09:00'))).toEqual([
      ['10:00'],
      ['10:05'],
      ['10:09'],
      ['10:10'],
    ]);
  });

  it('keeps a bus that joins the line half-way just as another sets off', () => {
    const network = revised('bilbobus', ['A 10:00, B 10:05, C 10:10, D 10:15', 'C 10:00, D 10:05']);
    expect(rows(network, 'C', '09:00')).toEqual(['10:00', '10:10']);
  });

  it.each([
    ['PT-Semana / (ATXURI)', 'Atxuri'],
    ['PT-Semana/(ARTAZU)(ROSETA)', 'Artazu'],
    ['PT-Semana / (PLAZA BIRIBILA)', 'Plaza Circular'],
    ['PT-Semana / (JESUSEN BIHOTZA)', 'Sagrado Corazón'],
    ['PT-Semana/Retirada', 'Última Parada'],
  ])('reads the headsign %s as %s', (headsign, destination) => {
    const network = revised('bilbobus', [{ calls: 'A 10:00, B 10:10', headsign }], {
      stops: { B: { name: 'ÚLTIMA PARADA' } },
    });
    expect(board(network, 'A', '09:00').arrivals[0].destination).toBe(destination);
  });

  it('keeps the Basque sign in Basque', () => {
    const network = revised('bilbobus', [{ calls: 'A 10:00, B 10:10', headsign: 'PT / (JESUSEN BIHOTZA)' }]);
    expect(network.translations).toMatchObject([
      { language: 'eu', destinations: [['Sagrado Corazón', 'Jesusen Bihotza']] },
    ]);
  });

  it('reads a place on the way as a via, until it is behind', () => {
    const network = revised(
      'bilbobus',
      [{ calls: 'A 10:00, B 10:05, C 10:10, D 10:15', headsign: 'PT / (BUENAVISTA)' }],
      {
        stops: { B: { name: 'BUENAVISTA' } },
      },
    );
    const signs = ['A', 'C'].map((stop) => board(network, stop, '09:00').arrivals[0]);
    expect(signs.map(({ destination, via }) => [destination, via])).toEqual([
      ['Arangoiti', 'Buenavista'],
      ['Arangoiti', undefined],
    ]);
  });
});

it('names Bizkaibus’s last stop to a rider who is in Bilbao already', () => {
  const network = revised('bizkaibus', [{ calls: 'A 10:00, B 10:20, C 10:30', headsign: 'BILBAO (Aut.)' }], {
    stops: { A: { code: '48044035' }, B: { code: '48020012' }, C: { code: '48020013', name: 'MOYUA PLAZA (C)' } },
  });
  expect(['A', 'B'].map((stop) => board(network, stop, '09:00').arrivals[0].destination)).toEqual([
    'Bilbao (Aut.)',
    'Moyua Plaza',
  ]);
});

it.each([
  ['51 10:00, 7 10:10, 20 10:20', 'L1'],
  ['1 10:00, 7 10:10, 35 10:20', 'L2'],
  ['51 10:00, 7 10:10', 'L2'],
  ['1 10:00, 7 10:10', 'L1'],
])('takes the metro trip %s for %s', (calls, line) => {
  expect(
    revised('metro-bilbao', [{ calls, route: { id: 'MB', number: '' } }]).lines.map(({ number }) => number),
  ).toEqual([line]);
});

it('keeps a regional line whole if it touches the area, and drops the others', () => {
  const stops = { A: { code: '48044035', name: 'SANTA ANA (A)' }, Y: { lng: -2 }, Z: { lng: -1.9 } };
  const network = revised(
    'bizkaibus',
    [
      { line: 'A1', calls: 'A 10:00, Y 11:00' },
      { line: 'A2', calls: 'Y 10:00, Z 11:00' },
    ],
    { stops },
  );
  expect(network.stations.map(({ code, name }) => [code, name])).toEqual([
    ['A', 'Santa Ana'],
    ['Y', 'Y'],
  ]);
});
