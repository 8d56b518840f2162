import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aliasProblem, applyChange } from './favourite-changes';

const empty = { stopFavs: [], pins: [] };
const add = (stopCode, name) => ({
  list: 'stopFavs',
  type: 'add',
  item: { stopCode, name, stopName: 'Stop', lat: 0, lng: 0 },
});
const rename = (stopCode, name) => ({ list: 'stopFavs', type: 'rename', stopCode, name });

it('keeps a stop’s place when it is saved again or renamed, and renames no stop into being', () => {
  const changes = [
    add('1', 'Casa'),
    add('2', ' Trabajo '),
    add('1', 'Piso'),
    rename('2', 'Oficina'),
    rename('3', 'Nada'),
    rename('1', ' '),
  ];
  expect(changes.reduce(applyChange, empty).stopFavs.map(({ name }) => name)).toEqual(['Piso', 'Oficina']);
});

it('takes an alias of 1 to 60 characters after trimming', () => {
  expect([' ', 'a', ` ${'🚌'.repeat(60)} `, 'a'.repeat(61)].map(aliasProblem)).toEqual([
    'empty',
    undefined,
    undefined,
    'tooLong',
  ]);
});

it('gives the same when any change is applied twice', () => {
  const [code, name] = [fc.constantFrom('1', '2', '3'), fc.string({ maxLength: 4 })];
  const pin = fc.record({ stopCode: code, lineCode: code, lineDir: fc.constantFrom(0, 1) });
  const change = fc.oneof(
    fc.tuple(code, name).map((args) => add(...args)),
    fc.tuple(code, name).map((args) => rename(...args)),
    code.map((stopCode) => ({ list: 'stopFavs', type: 'remove', stopCode })),
    fc.record({ list: fc.constant('pins'), type: fc.constantFrom('add', 'remove'), item: pin }),
  );
  const property = fc.property(fc.array(change), (changes) => {
    expect(changes.flatMap((one) => [one, one]).reduce(applyChange, empty)).toEqual(changes.reduce(applyChange, empty));
  });
  fc.assert(property, { seed: 60 });
});
