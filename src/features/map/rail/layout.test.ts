import fc from 'fast-check';
import { expect, it } from 'vitest';
import { strandsOf } from '#transit/catalog/posters/strands';
import { touch } from '../canvas/box-grid';
import { project } from '../canvas/projection';
import { layOutRail } from './layout';

const WORLD = { left: 0, top: 0, right: Infinity, bottom: Infinity };
const COUNT = 25;

it('lets no name cover another, a station or a line, and names every station once there is room', () => {
  const path = fc.shuffledSubarray([...Array(COUNT).keys()], { minLength: 2, maxLength: 7 });
  const stations = Array.from({ length: COUNT }, (_, at) => ({
    name: `Estación de prueba ${at}`,
    lat: 43.26 + (at % 5) * 0.005 + (at % 3) * 0.001,
    lng: -2.93 + Math.floor(at / 5) * 0.007 + (at % 4) * 0.001,
  }));
  fc.assert(
    fc.property(fc.array(path, { minLength: 1, maxLength: 3 }), fc.constantFrom(12, 14, 17), (paths, zoom) => {
      const lines = paths.map((calls, at) => ({ lineNumber: `L${at}`, color: `#00000${at}`, paths: [calls], calls }));
      const diagram = { stations, lines };
      const layout = layOutRail(diagram, strandsOf(diagram, stations.map(project)), zoom, (text) => text.length * 6);
      const captions = layout.captionsIn(WORLD);
      const names = captions.filter(({ rows }) => rows.length > 0);
      const onLines = layout.tracksIn(WORLD).flatMap(({ points: [a, b] }) =>
        Array.from({ length: 21 }, (_, step) => ({
          x: a.x + ((b.x - a.x) * step) / 20,
          y: a.y + ((b.y - a.y) * step) / 20,
        })),
      );
      const others = [...captions, ...layout.stationsIn(WORLD)];
      expect(captions.filter((own) => others.some((other) => other !== own && touch(own, other)))).toEqual([]);
      expect(
        names.filter((own) => onLines.some(({ x, y }) => touch(own, { left: x, right: x, top: y, bottom: y }))),
      ).toEqual([]);
      if (zoom === 17) expect(names).toHaveLength(COUNT);
    }),
    { seed: 1, numRuns: 20 },
  );
});
