import { expect, it } from 'vitest';
import { keywordsOf } from './words';

it.each([
  ['Av. avda PZA ctra urb gta rda rtda', 'avenida plaza carretera urbanizacion glorieta ronda rotonda'],
  ['Est. Pol. Ind. Ayto', 'estacion poligono industrial ayuntamiento'],
  ['Fdez Fco Mtnez Sta Dr Pque Pta', 'fernandez francisco martinez santa doctor parque puerta'],
  ['Pº Cº Mª Nº3 Gª', 'paseo camino maria numero 3 garcia'],
  ['de del la el los las un una y Begoña', 'begona'],
  ['Abusu/Ibaialde-(Abusu), 2º 3°', 'abusu ibaialde 2 3'],
])('reduces "%s" to its keywords', (name, expected) => {
  expect(keywordsOf(name).join(' ')).toBe(expected);
});
