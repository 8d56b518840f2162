import { expect, it } from 'vitest';
import { posterCards } from './cards';

it.each([
  ['has a preview', {}, [{ slug: 'noche', previewUrl: 'data:,' }], 'posters.nightDescription'],
  ['waits for its preview', {}, undefined, 'posters.nightDescription'],
  ['is external', { externalUrl: 'https://example.org' }, [], 'posters.nightDescription'],
  ['has nothing on it', {}, [], 'posters.empty'],
])('describes a poster that %s', (_, poster, previews, description) => {
  const posters = [{ slug: 'noche', kind: 'night', ...poster }];
  expect(posterCards({ posters }, previews, true, (key) => key)).toMatchObject([{ description }]);
});
