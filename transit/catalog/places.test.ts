import { describe, expect, it } from 'vitest';
import { readPack } from '../pack/read';
import { writePack } from '../pack/write';
import { compile, tiny, tinyDraft } from '../testing/tiny';
import { indexNetwork } from '../timetable/network';
import { stationByCode } from './look-up';
import { describeStop, listStops } from './stops';

const train = (line, calls) => ({ line, calls, route: { mode: 'subway' } });
/** So many metres east of A. */
const east = (metres, name) => ({ lng: -2.95 + (metres / 500) * 0.0062, ...(name && { name }) });

describe('a station complex', () => {
  const lines = [train('1', 'A 10:00, Z 10:10'), train('2', 'B 10:00, Z 10:10'), train('3', 'C 10:00, Z 10:10')];

  it('is what the feed links, and not namesakes a block apart', () => {
    const stops = { A: east(0, '23 St'), B: east(300), C: east(-250, '23 St') };
    expect(listStops(tiny(lines, { stops, transfers: [['A', 'B', 180]] })).complexes).toEqual([['A', 'B']]);
  });

  it('does not grow along a chain of transfers', () => {
    const transfers = [
      ['A', 'B', 180],
      ['B', 'C', 180],
    ];
    expect(listStops(tiny(lines, { stops: { B: east(200), C: east(600) }, transfers })).complexes).toEqual([
      ['A', 'B'],
    ]);
  });

  it('takes in another operator’s station of like name, and has the buses outside around it', () => {
    const buses = ['B', 'C', 'D'].map((stop) => ({ line: stop === 'D' ? '8' : '7', calls: `${stop} 10:00, Z 10:10` }));
    const network = compile(
      { draft: tinyDraft([lines[0]], { stops: { A: { name: 'Santimami/San Mamés' } } }) },
      { draft: tinyDraft([train('T', 'X 10:00, Y 10:10')], { stops: { X: east(150, 'San Mames') } }) },
      { draft: tinyDraft(buses, { stops: { B: east(-50, 'San Mamés'), C: east(-100), D: east(350) } }) },
    );
    const { complex, around } = describeStop(network, network.findStation('A'));
    expect(complex.map(({ stopCode }) => stopCode)).toEqual(['2-X']);
    // C has no line that B lacks.
    expect(around.map(({ stopCode }) => stopCode)).toEqual(['3-B', '3-D']);
  });
});

it('takes a pole that two feeds have under one number for one place, but not the stop across the street', () => {
  const network = compile(
    { draft: tinyDraft([train('1', 'A 10:00, Y 10:10')]) },
    { draft: tinyDraft(['B 10:00, Z 10:10'], { stops: { B: east(50, 'Broadway') } }) },
    {
      draft: tinyDraft(['B 10:00, Z 10:10', { line: '2', calls: 'C 10:00, Z 10:10' }], {
        stops: { B: east(90, 'Bway'), C: east(60, 'Broadway'), Z: east(9000) },
      }),
    },
  );
  expect(listStops(network).complexes).toEqual([['2-B', '3-B']]);
  const { around } = describeStop(network, network.findStation('A'));
  expect(around.map(({ stopCode, placeCode = '' }) => `${stopCode} ${placeCode}`)).toEqual([
    '2-B 2-B',
    '3-C ',
    '3-B 2-B',
  ]);
});

describe('a code', () => {
  const stops = { P: { parent: 'S', code: '70171' }, Q: { parent: 'S', code: 'A' } };
  const network = compile(
    { draft: tinyDraft(['A 10:00, P 10:05, Q 10:06'], { stops }) },
    { draft: tinyDraft(['A 10:00, B 10:05, C 10:10, P 10:15'], { stops: { P: { parent: 'T', code: '9' } } }) },
    { draft: tinyDraft(['C 10:00, D 10:05']) },
  );
  const found = (own, code) => own.stations[stationByCode(own, code)].code;

  it.each([
    ['70171', 'S'],
    ['070171', 'S'],
    ['2-9', '2-T'],
    ['9', '2-T'],
    ['B', '2-B'],
    ['A', 'A'],
  ])('%s leads to %s, offline too', (code, expected) => {
    expect([found(network, code), found(indexNetwork(readPack(writePack(network))), code)]).toEqual([
      expected,
      expected,
    ]);
  });

  it('that several operators have is refused, with their stops', () => {
    expect(() => found(network, 'C')).toThrow('Several stops have the code C: 2-C (C), 3-C (C).');
  });
});
