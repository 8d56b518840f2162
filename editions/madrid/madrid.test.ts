import { expect, it } from 'vitest';
import { board, compile, tinyDraft } from '#transit/testing/tiny';
import { reviseRail } from './crtm';

it.each([
  ['ESCORIAL EL', 'El Escorial'],
  ['AGUILAS, LAS', 'Las Águilas'],
  ['MOSTOLES EL SOTO', 'Móstoles El Soto'],
])('writes %s as %s, on stations and signs', (name, expected) => {
  const draft = tinyDraft([{ calls: 'par_1 10:00, par_2 10:10', headsign: name }], { stops: { par_2: { name } } });
  reviseRail(draft);
  const network = compile({ draft });
  expect([network.stations[1].name, board(network, 'par_1', '09:00').arrivals[0].destination]).toEqual([
    expected,
    expected,
  ]);
});
