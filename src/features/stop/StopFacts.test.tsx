// @vitest-environment jsdom
import { cleanup, screen } from '@testing-library/react';
import { afterEach, expect, it } from 'vitest';
import { at } from '#transit/testing/tiny';
import { toIso } from '#transit/time/units';
import { renderInWrapper } from '../../ui/testing/in-app';
import { StopFacts } from './StopFacts';

afterEach(cleanup);

const stop = { lines: [{ lineCode: 'G3', lineNumber: 'G3', name: 'Atxuri', isNocturnal: true }] };
const moment = { now: at('22:00'), timeZone: 'Europe/Madrid' };

it.each([
  [
    { resumesAt: toIso(at('2027-01-15 23:30')) },
    [],
    'Esta noche no circula. Se reanuda el viernes 15 de enero a las 23:30.',
  ],
  [{ onlyArrives: true }, [], 'Aquí solo deja viajeros'],
  [{}, [], 'Sin salidas previstas en las próximas semanas'],
  [{}, [{ kind: 'unpublished' }], 'Sin horario publicado'],
  [{ lineCode: '56' }, [], ''],
])('says why a line is not on the board: %j, %j', async (absent, notices, note) => {
  const board = { absentLines: [{ lineCode: 'G3', ...absent }], notices };
  await renderInWrapper(<StopFacts stop={stop} board={board} moment={moment} />);
  expect(screen.getByRole('link').textContent).toBe(`G3 Atxuri${note}`);
});
