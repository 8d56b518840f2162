import { expect, it } from 'vitest';
import { placesAmong } from './places';

const stops = (...codes) => codes.map((stopCode) => ({ stopCode }));
const complexes = [['127', '725', 'R16']];

it('gives a stop one card, and a complex one under its first station', () => {
  expect(placesAmong(stops('725', '6114', '127', '6114'), complexes)).toEqual([
    { stopCode: '725', otherCodes: ['127', 'R16'] },
    { stopCode: '6114', otherCodes: [] },
  ]);
});

it('leaves out a place that another section shows', () => {
  const saved = placesAmong(stops('127', '1'), complexes);
  expect(placesAmong(stops('R16', '1', '2'), complexes, saved)).toEqual([{ stopCode: '2', otherCodes: [] }]);
});
