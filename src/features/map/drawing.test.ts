import fc from 'fast-check';
import { expect, it } from 'vitest';
import { placeLabels } from './canvas/labels';
import { buildScene } from './canvas/scene';
import { streetsOf } from './streets';

/** So many metres north of a point in Bilbao. */
const north = (metres) => ({ lat: 43.26 + metres / 111_195, lng: -2.93 });

it('picks the nearest stop within reach, which shrinks as the map zooms in', () => {
  const scene = buildScene({ dots: [0, 50].map((metres) => ({ stop: { stopCode: metres, ...north(metres) } })) });
  const picked = (metres, zoom) => scene.stopNear(north(metres), zoom, 22)?.stopCode;
  expect([picked(20, 16), picked(30, 16), picked(120, 15), picked(120, 16)]).toEqual([0, 50, 50, undefined]);
  expect(buildScene({}).stopNear(north(0), 16, 22)).toBeUndefined();
});

it('never lets two labels overlap, and always places the first', () => {
  const pixel = fc.integer({ min: -200, max: 200 });
  const wanted = fc.record({
    label: fc.record({ text: fc.string({ maxLength: 30 }), look: fc.constantFrom('stop', 'station', 'badge') }),
    spot: fc.record({ x: pixel, y: pixel }),
  });
  fc.assert(
    fc.property(fc.array(wanted, { minLength: 1, maxLength: 40, size: 'max' }), (labels) => {
      const placed = placeLabels(labels, []);
      const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(placed[0].label).toBe(labels[0].label);
      expect(placed.filter((a) => placed.some((b) => overlap(a, b)))).toEqual([]);
    }),
    { seed: 1 },
  );
});

it('draws a street once, and a straight hop only where no shape tells better', () => {
  const street = [0, 20, 40, 60, 80].map(north);
  const hops = [0, 90, 900, 1400, 9000].map(north);
  expect(streetsOf([street, street.toReversed(), hops])).toEqual([street, hops.slice(1, 4)]);
});
