import { expect, it } from 'vitest';
import { findFollowed } from './followed';

const vehicle = (id, nextStopCode, more?) => ({ id, lineDir: 0, progress: { stopCode: 'A', nextStopCode }, ...more });

it.each([
  ['by its run', 'r1', [vehicle('x', 'B'), vehicle('y', 'D', { runId: 'r1' })], 'y'],
  ['as the one coming to its next stop', undefined, [vehicle('x', 'B'), vehicle('y', 'C')], 'x'],
  ['not as another run’s', 'r1', [vehicle('x', 'B', { runId: 'r2' })], undefined],
  ['not as one going the other way', undefined, [vehicle('x', 'B', { lineDir: 1 })], undefined],
  ['not among two that run together', undefined, [vehicle('x', 'B'), vehicle('y', 'B')], undefined],
])('finds a followed vehicle %s', (_, runId, vehicles, id) => {
  expect(findFollowed(vehicles, { lineDir: 0, runId, next: { stopCode: 'B' } })?.id).toBe(id);
});
