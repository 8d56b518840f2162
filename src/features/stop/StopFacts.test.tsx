// @vitest-environment jsdom
import { cleanup, screen } from '@testing-library/react';
import { afterEach, expect, it } from 'vitest';
import { renderInWrapper } from '../../ui/testing/in-app';
import { StopFacts } from './StopFacts';

afterEach(cleanup);

const lines = ['56', 'G3'].map((lineCode) => ({ lineCode, lineNumber: lineCode, name: 'Atxuri' }));

it.each([
  [[{ lineCode: '56' }], [false, true]],
  [undefined, [false, false]],
])('with the arrivals %j, says of each line that it has no data: %j', async (arrivals, expected) => {
  await renderInWrapper(<StopFacts stop={{ lines, connections: [] }} arrivals={arrivals} />);
  expect(screen.getAllByRole('link').map((link) => link.textContent.includes('No hay datos'))).toEqual(expected);
});
