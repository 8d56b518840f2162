import fc from 'fast-check';
import { expect, it } from 'vitest';
import { toIso } from './units';

it('writes any instant as a Date does, to the second', () => {
  const property = fc.property(fc.integer({ min: -2e9, max: 2e9 }), fc.constantFrom(0, 0.5, 0.999), (whole, part) => {
    expect(toIso(whole + part)).toBe(new Date(whole * 1000).toISOString().replace('.000', ''));
  });
  fc.assert(property, { seed: 8601 });
});
