import { expect, it } from 'vitest';
import { tiny } from '../../testing/tiny';
import { drawRail, withRailPoster } from './rail';
import { strandsOf } from './strands';
import { layTracks } from './tracks';

function railOf(trips) {
  const network = tiny(trips);
  for (const line of network.lines) line.mode = line.number === 'bus' ? 'bus' : 'subway';
  const { stations, lines } = drawRail(network);
  const names = (indexes) => indexes.map((index) => stations[index].name).join('');
  return lines.map(({ lineNumber, paths, calls }) => `${lineNumber}: ${paths.map(names).join()} at ${names(calls)}`);
}

it('draws an express along the local line, and leaves out buses, ways back and night variants', () => {
  expect(
    railOf([
      'A 08:00, B 08:02, C 08:04, D 08:06',
      { calls: 'D 09:00, C 09:02, B 09:04, A 09:06', direction: 1 },
      { line: '2', calls: 'A 08:00, D 08:04' },
      { line: '2', calls: 'A 02:00, B 02:02, C 02:04, D 02:06' },
      { line: 'bus', calls: 'D 08:00, E 08:04' },
    ]),
  ).toEqual(['1: ABCD at ABCD', '2: ABCD at AD']);
});

it.each([1, -1])('lays two lines on a shared stretch each on the side where it leaves, mirrored by %d', (mirror) => {
  const spots = [
    [-100, 50],
    [-100, -50],
    [0, 0],
    [100, 0],
    [200, 0],
    [300, 50],
    [300, -50],
  ].map(([x, y]) => ({ x, y: y * mirror }));
  const line = (color, path) => ({ color, paths: [path], calls: path });
  const strands = strandsOf({ lines: [line('a', [0, 2, 3, 4, 5]), line('b', [6, 4, 3, 2, 1])] }, spots);
  const { platforms } = layTracks(strands, spots, 6);
  expect(platforms[3].map(({ y }) => Math.round(y) * mirror)).toEqual([3, -3]);
});

it.each([
  ['buses alone', ['bus'], 'own lines'],
  ['buses, and another operator’s trains', ['bus', 'train'], 'mapa-metro-tren-tranvia rail,own lines'],
  ['a metro, and another operator’s buses', ['subway', 'bus'], 'own rail'],
])('gives a network of %s its posters', (_, modes, expected) => {
  const posters = withRailPoster(
    [{ slug: 'own', kind: 'lines' }],
    modes.map((mode, feed) => ({ mode, feed })),
  );
  expect(posters.map(({ slug, kind }) => `${slug} ${kind}`).join()).toBe(expected);
});
