import { expect, it } from 'vitest';
import { viewIn } from './view-in-address';

it('reads a view from the address, beside a sheet', () => {
  expect(viewIn({ hash: '#map=16/43.263/-2.935&row=1' })).toEqual({ zoom: 16, center: { lat: 43.263, lng: -2.935 } });
});

it.each(['', '#map=', '#map=16/43', '#map=16/99/0', '#map=16/0/181', '#map=x/1/2'])('finds none in "%s"', (hash) => {
  expect(viewIn({ hash })).toBeUndefined();
});
