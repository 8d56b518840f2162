import { describe, expect, it } from 'vitest';
import { describeLine } from '../catalog/lines';
import { describeStop, listStops } from '../catalog/stops';
import { board, compile, rows, tiny, tinyDraft } from '../testing/tiny';
import { lineColors } from './colors';
import { createNamer } from './names';

const codesOf = (network) => network.stations.map(({ code }) => code);

describe('stop codes', () => {
  it('joins stops with one code within 300 m', () => {
    const stops = { A: { code: '33' }, A2: { code: '033' } };
    const network = tiny(['A 10:00, C 10:10', 'A2 10:05, C 10:15'], { stops });
    expect(codesOf(network)).toEqual(['33', 'C']);
    expect(rows(network, '0033', '09:00')).toEqual(['10:00', '10:05']);
  });

  it('gives each its id when they are further apart', () => {
    expect(codesOf(tiny(['A 10:00, C 10:10'], { stops: { A: { code: '33' }, C: { code: '33' } } }))).toEqual([
      'A',
      'C',
    ]);
  });

  it('never lets an id displace a stop that owns that code', () => {
    const network = tiny(['A 10:00, C 10:10, E 10:20'], {
      stops: { A: { code: '33' }, C: { code: '33' }, E: { code: 'A' } },
    });
    expect(network.stations[network.findStation('A')].name).toBe('E');
    expect(new Set(codesOf(network)).size).toBe(3);
  });

  it('puts a station’s platforms on one board', () => {
    const stops = { A1: { parent: 'A', platform: '1' }, A2: { parent: 'A', platform: '2' } };
    const network = tiny(['A1 10:00, B 10:10', 'A2 10:05, B 10:15'], { stops });
    expect(board(network, 'A', '09:00', { limit: 2 }).arrivals.map(({ platform }) => platform)).toEqual(['1', '2']);
    expect(network.findStation('A1')).toBeUndefined();
  });

  it('gives none that an address would lose', () => {
    const network = tiny(['A 10:00, B 10:10'], { stops: { A: { code: '.' }, B: { code: '..' } } });
    expect([...codesOf(network), network.findStation('.')]).toEqual(['._2', '.._2', 0]);
  });

  it('keeps feeds apart by prefix', () => {
    const network = compile({ draft: tinyDraft(['A 10:00, B 10:10']) }, { draft: tinyDraft(['A 11:00, B 11:10']) });
    expect(['A', '1-A', '2-A'].map((code) => rows(network, code, '09:00'))).toEqual([['10:00'], ['10:00'], ['11:00']]);
    expect(network.lines.map(({ code }) => code)).toEqual(['1', '2-1']);
  });
});

describe('lines', () => {
  it('keeps codes, directions and run ids when a feed renumbers and reorders its rows', () => {
    const east = 'A 10:00, B 10:10, C 10:20';
    const west = 'C 10:00, B 10:10, A 10:20';
    const release = (paths, id) => {
      const network = tiny(
        paths.map((calls, n) => ({ calls, id: `${id}${n}`, direction: undefined, route: { id, number: '56' } })),
      );
      return board(network, 'B', '09:00').arrivals.map((row) => [
        row.lineCode,
        row.lineDir,
        row.destination,
        row.runId,
      ]);
    };
    expect(release([east, west], 'old')).toEqual(release([west, east], 'new'));
    expect(release([east, west], 'old').map((row) => row.slice(0, 3))).toEqual([
      ['56', 0, 'C'],
      ['56', 1, 'A'],
    ]);
  });

  it('draws the most frequent pattern, with the others as branches', () => {
    const network = tiny([
      'A 06:00, B 06:10, C 06:20, D 06:30',
      'A 10:00, B 10:10, C 10:20',
      'A 11:00, B 11:10, C 11:20',
    ]);
    const [{ destination, branches }] = describeLine(network, 0).directions;
    expect([destination, branches.map((branch) => branch.destination)]).toEqual(['C', ['D']]);
    expect(rows(network, 'C', '05:00')).toEqual(['06:20']);
  });

  it('chooses the text colour that reads better', () => {
    expect(['3F2794', 'FFD938', undefined].map((color) => lineColors(color).textColor)).toEqual([
      '#FFFFFF',
      '#000000',
      '#FFFFFF',
    ]);
  });
});

it('inherits accessibility from the station, and otherwise admits not knowing', () => {
  const stops = { A: { accessible: 'yes' }, A1: { parent: 'A' }, B: { accessible: 'no' } };
  const network = tiny(['A1 10:00, B 10:10, C 10:20'], { stops });
  expect(['A', 'B', 'C'].map((code) => describeStop(network, network.findStation(code)).accessible)).toEqual([
    'yes',
    'no',
    'unknown',
  ]);
});

it('tells same-named stops apart by code, lines and where their buses go', () => {
  const stops = { B: { name: 'Gran Vía' }, B2: { name: 'Gran Vía' } };
  const network = tiny(['B 10:00, C 10:10', { calls: 'B2 10:00, A 10:10', line: '2' }], { stops });
  const named = listStops(network).stops.filter((stop) => stop[1] === 'Gran Vía');
  expect(named.map((stop) => [stop[0], stop[4], stop[9]])).toEqual([
    ['B', ['1'], ['C']],
    ['B2', ['2'], ['A']],
  ]);
});

it.each([
  ['GRAN VÍA  36', 'Gran Vía 36'],
  ['ARANEKO fte.22', 'Araneko fte.22'],
  ['PÍO XII', 'Pío XII'],
  ['CAMPUS EHU', 'Campus EHU'],
  ['AUTONOMÍA 12B', 'Autonomía 12B'],
  ['MERCADO DE LA RIBERA', 'Mercado de la Ribera'],
  ['LA PEÑA', 'La Peña'],
  ['BASURTU/TERMIBUS', 'Basurtu/Termibus'],
  ['Moyua\u00a0\n4\u0000', 'Moyua 4'],
  ['McDonald Av', 'McDonald Av'],
])('writes %j as %s', (raw, readable) => {
  expect(createNamer({ acronyms: ['EHU'] }, []).name(raw)).toBe(readable);
});

it('takes a line that runs only through the night for a night line', () => {
  const hours = { night: [23, 24, 26, 5], late: [22, 23, 23, 24], always: [2, 8, 14, 23], once: [2] };
  const trips = Object.entries(hours).flatMap(([line, starts]) =>
    starts.map((hour, at) => ({ line, calls: `A ${hour}:0${at}, B ${hour}:30` })),
  );
  expect(tiny(trips).lines.flatMap(({ number, isNight }) => (isNight ? number : []))).toEqual(['night']);
});
