import { describe, expect, it } from 'vitest';
import { metresBetween } from '../geo';
import { addressAt } from '../streets/houses';
import { pointAt, spotAt, tinyMap } from '../testing/streets';
import { findAddresses } from './addresses';

const house = (spot, street, number) => `${spot} | addr:street=${street}; addr:housenumber=${number}`;
const map = tinyMap([
  '0,0 400,0 | primary; name=Commercial Road',
  house('20,10', 'Commercial Road', '130'),
  house('220,10', 'Commercial Rd', '140'),
  house('300,10', 'Commercial Road', '142-146'),
  house('100,-10', 'Commercial Road', '131;133'),
  house('350,10', 'Commercial Road', '150A'),
  '0,0 0,300 | residential; name=Commercial Street',
  '0,300 400,300 | residential; name=West 34th Street',
  house('50,310', 'West 34th Street', '304'),
  '400,300 800,300 | residential; name=East 34th Street',
  house('500,310', 'East 34th Street', '304'),
  '400,0 400,300 | secondary; name=5th Avenue',
  '400,0 800,0 | primary; name=Gran Vía de Don Diego López de Haro; name:eu=On Diego Lopez Haroko kale nagusia',
  house('500,10', 'Gran Vía de Don Diego López de Haro', '36'),
  '800,0 800,300 | residential; name=Autonomia kalea',
  house('810,50', 'Autonomia kalea', '7'),
  '0,0 0,-300 | residential; name=Calle Mayor',
  '9000,0 9000,-300 | residential; name=Calle Mayor',
  "0,-300 300,-300 | residential; name=St. Mary's Road",
  '300,-300 600,-300 | secondary; name=Passeig de Gràcia',
  house('520,10', 'Gran Vía de Don Diego López de Haro', '38 bis'),
  '0,600 300,600 | residential; name=Rua de São João',
  house('20,610', 'Rua de São João', '12'),
  '0,700 300,700 | residential; name=Avinguda del Paral·lel',
  '0,800 300,800 | residential; name=Carrer Aragó',
  '0,900 300,900 | residential; name=María Díaz de Haro kalea',
  '0,1000 300,1000 | residential; name=Lehendakari Agirre etorbidea',
  house('20,1010', 'Lehendakari Agirre etorbidea', '29'),
  '0,1100 300,1100 | residential; name=Calle Máximo Aguirre',
  '0,1200 300,1200 | residential; name=Rua de Nossa Senhora de Fátima',
  '0,1300 300,1300 | residential; name=Goethestraße',
  house('20,1310', 'Goethestraße', '3'),
  '0,1400 300,1400 | residential; name=南京东路',
  '100,100 | place=city; name=Bilbao',
  '9000,100 | place=town; name=Getxo',
  '200,200 | amenity=hospital; name=Hospital de Basurto',
  '210,200 | amenity=hospital; name=Hospital de Basurto',
]);

const find = (query, near = '0,0', regionCode = 'GB') =>
  findAddresses(map, { query, near: pointAt(near), limit: 5, regionCode });
const first = (...question) => find(...question)[0]?.name;

describe('an address as people type it', () => {
  it.each([
    '140 Commercial Road',
    'commercial road 140',
    '140 commercial rd.',
    'Commercial Road, 140, Bilbao',
    '140 Commercial Road, Newport NP20 2GW, UK',
    'Flat 2, 140 Commercial Road',
    '140 comercial road',
    '140 commerc',
    '140Commercial Road',
    '140 Commercial Road #2',
  ])('%s', (query) => {
    expect(find(query)[0]).toMatchObject({ kind: 'address', name: '140 Commercial Road', approximate: undefined });
    expect(metresBetween(find(query)[0], pointAt('220,10'))).toBeLessThan(4);
  });

  it.each([
    ['304 W 34th St', '304 West 34th Street'],
    ['e. 34 street 304', '304 East 34th Street'],
    ['304 West 34th Street, New York, NY 10001', '304 West 34th Street'],
    ['304 W34th St', '304 West 34th Street'],
    ['fifth ave', '5th Avenue'],
    ['5 av', '5th Avenue'],
    ['150 a commercial road', '150A Commercial Road'],
    ['133 commercial road', '133 Commercial Road'],
    ['saint marys road', "St. Mary's Road"],
    ['commercial st', 'Commercial Street'],
  ])('%s', (query, name) => expect(first(query)).toBe(name));

  it.each([
    ['gran via 36', 'Gran Vía de Don Diego López de Haro 36'],
    ['GRAN VÍA nº 36, 3º B, 48009 Bilbao', 'Gran Vía de Don Diego López de Haro 36'],
    ['kale nagusia 36', 'Gran Vía de Don Diego López de Haro 36'],
    ['C/ Autonomía, 7', 'Autonomia kalea 7'],
    ['Pº de Gracia', 'Passeig de Gràcia'],
    ['Gran Vía 36-3ºB', 'Gran Vía de Don Diego López de Haro 36'],
    ['Gran Vía #36', 'Gran Vía de Don Diego López de Haro 36'],
    ['gran via 38bis', 'Gran Vía de Don Diego López de Haro 38 bis'],
    ['Autonomia k. 7, 12º', 'Autonomia kalea 7'],
    ['Mª Díaz de Haro', 'María Díaz de Haro kalea'],
    ['Avda. Lehendakari Aguirre 29', 'Lehendakari Agirre etorbidea 29'],
    ['R. S. João, 12, 2.º Esq., 4050-552 Porto', 'Rua de São João 12'],
    ['rua n. sra. de fatima', 'Rua de Nossa Senhora de Fátima'],
    ['av parallel', 'Avinguda del Paral·lel'],
    ['paralel', 'Avinguda del Paral·lel'],
    ['granvia 36', 'Gran Vía de Don Diego López de Haro 36'],
    ['auto nomia 7', 'Autonomia kalea 7'],
    ['goethestr. 3', 'Goethestraße 3'],
    ['Goethe Strasse 3', 'Goethestraße 3'],
    ['东路', '南京东路'],
    ["c/ d'Aragó", 'Carrer Aragó'],
  ])('%s', (query, name) => expect(first(query, '0,0', 'ES')).toBe(name));

  it.each(['36', 'road', 'tesco commercial road', '', '¿?'])('"%s" finds nothing', (query) =>
    expect(find(query)).toEqual([]),
  );
});

it('places a missing number between its neighbours, and says so', () => {
  const [found] = find('136 commercial road');
  expect(found).toMatchObject({ name: '136 Commercial Road', approximate: true });
  expect(metresBetween(found, pointAt('140,10'))).toBeLessThan(4);
  expect(find('144 commercial road')[0]).toMatchObject({ name: '144 Commercial Road', approximate: undefined });
});

it('gives the street for a number that is far beyond its last', () => {
  expect(find('900 commercial road')[0]).toMatchObject({ kind: 'street', name: 'Commercial Road' });
});

it('tells namesakes apart by their town, else by which is nearer', () => {
  const towns = (...question) => find(...question).map(({ detail }) => detail);
  expect([towns('calle mayor'), towns('calle mayor', '9000,0'), towns('calle mayor getxo')]).toEqual([
    ['Bilbao', 'Getxo'],
    ['Getxo', 'Bilbao'],
    ['Getxo'],
  ]);
});

it('finds a place once, and a street that runs through two cells once', () => {
  expect(find('basurto')).toMatchObject([{ kind: 'place', category: 'hospital', name: 'Hospital de Basurto' }]);
  expect(
    find('commercial')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Commercial Road', 'Commercial Street']);
});

it('names a spot after the nearest house, else the nearest street', () => {
  expect(['215,25', '380,150', '200,150'].map((spot) => addressAt(map, spotAt(spot)))).toEqual([
    { street: 'Commercial Road', number: '140' },
    { street: '5th Avenue' },
    undefined,
  ]);
});
