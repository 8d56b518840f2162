import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { editionFileSchema, editionJsonSchema } from '#editions/file/schema';
import { EDITIONS } from '#editions/index';
import { at } from '#transit/testing/tiny';
import { editionFile } from '../testing/editions';
import { folderOf, tempDir } from '../testing/files';
import { gtfsFiles } from '../testing/gtfs';
import { realtimeMessage } from '../testing/operators';
import { operator, routesOf, serve } from '../testing/serve';
import { settingsFrom } from '../testing/settings';
import { zipOf } from '../testing/zip';
import { createProgram } from './program';

const files = gtfsFiles(['A 10:20, B 10:30, C 10:40']);
const late = realtimeMessage(at('10:00'), [
  { trip: { tripId: 't1' }, stopTimeUpdate: [{ stopId: 'A', departure: { delay: 120 } }] },
]);

async function run(...args) {
  const lines = [];
  await createProgram({ env: {}, log: (line) => lines.push(line) }).parseAsync([...args, '--offline'], {
    from: 'user',
  });
  return lines.join('\n');
}

it('publishes its schema, in the package and from the gateway', async () => {
  await expect(`${JSON.stringify(editionJsonSchema(), null, 2)}\n`).toMatchFileSnapshot('../../edition.schema.json');
  const schema = await (await serve(['--edition', editionFile()])).get('/edition.schema.json');
  expect(schema.required).toEqual(['cityId', 'name', 'feeds']);
});

it.each(EDITIONS)('can say all of $cityId but its code', (edition) => {
  const json = JSON.parse(JSON.stringify(edition));
  expect(editionFileSchema.parse(json)).toMatchObject(json);
});

it('needs only an id, a name and a feed, and takes the rest from the feed', async () => {
  const american = { ...files, 'agency.txt': files['agency.txt'].replace('Europe/Madrid', 'America/Chicago') };
  const gateway = await serve(['--edition', editionFile({}, { 'bus.zip': zipOf(american) })]);
  expect(await gateway.get('/v1/edition')).toMatchObject({
    cityId: 'vigo',
    storageId: 'vigo',
    name: 'Vigo',
    operator: 'Tiny Bus',
    units: 'IMPERIAL',
    languages: ['en', 'es', 'eu', 'ca', 'zh-CN'],
    center: { lat: 43.26 },
    credits: [{ name: 'Tiny Bus' }],
  });
  expect((await gateway.get('/v1/stops/vigo/A/info')).name).toBe('Peña A');
});

it('honours its feeds, live sources, prices, places and popular stops', async () => {
  const prices = { year: 2027, source: 'us', currency: 'EUR', prices: [{ mode: 'bus', single: 2 }] };
  const edition = {
    feeds: [
      { urls: ['bus.zip'], name: 'Vitrasa', prices, live: [{ url: 'live.pb' }] },
      { urls: ['./other.zip'], encoding: 'Latin1' },
    ],
    popularStops: ['2-E'],
    places: [{ placeId: 'castro', mainText: 'O Castro', lat: 43.26, lng: -2.95 }],
  };
  const other = Object.entries(gtfsFiles(['E 11:00, F 11:10'])).map(([name, text]) => [
    name,
    Buffer.from(text, 'latin1'),
  ]);
  const gateway = await serve([
    '--edition',
    editionFile(edition, {
      'bus.zip': zipOf(gtfsFiles(['A 10:20, D 10:23'])),
      'live.pb': late,
      'other.zip': zipOf(Object.fromEntries(other)),
    }),
  ]);
  expect((await gateway.board('A')).arrivals[0].status).toBe('live');
  expect(await gateway.get('/v1/edition')).toMatchObject({ operator: 'Vitrasa', popularStops: [{ name: 'Peña E' }] });
  expect((await gateway.get('/v1/search?q=castro')).results[0].name).toBe('O Castro');
  const routes = await routesOf(gateway, 'A', 'D', { when: '10:20' });
  expect(routes.map((route) => route.travelAdvisory?.transitFare.units)).toContain('2');
});

it('asks none of its addresses under --offline', async () => {
  const { url, requests } = await operator(() => late);
  await serve(['--edition', editionFile({ feeds: [{ urls: ['bus.zip'], live: [{ url }] }] })]);
  expect(requests).toEqual([]);
});

it('is compiled again when it changes, though its feed does not', async () => {
  const path = editionFile();
  const flags = ['--edition', path, '--data-dir', tempDir()];
  await (await serve(flags, '10:00', { build: 'same' })).close();
  writeFileSync(path, readFileSync(path, 'utf8').replace('"urls"', '"prefix":"v","urls"'));
  expect((await (await serve(flags, '10:00', { build: 'same' })).get('/v1/stops/v-A/info')).stopCode).toBe('v-A');
});

describe('a mistake names the field and the fix', () => {
  const feed = (fields) => ({ feeds: [{ urls: ['bus.zip'], ...fields }] });
  it.each([
    [{ name: undefined }, 'name is missing: expected the city’s name'],
    [{ cityId: 'A Coruña' }, 'cityId is "A Coruña": expected an id of letters, digits and hyphens'],
    [{ cityId: 'demo' }, 'cityId is "demo": expected another id'],
    [{ brand: { color: 'red' } }, 'brand.color is unknown: expected one of the fields appName, logo, colour, official'],
    [{ brand: { colour: 'red' } }, 'brand.colour is "red": expected a colour such as "#005ca9"'],
    [{ brand: { official: 'yes' } }, 'brand.official is "yes": expected true or false'],
    [{ brand: { logo: 'https://example.org/a.png' } }, 'Save the logo beside the edition'],
    [{ languages: ['pt'] }, 'languages[0] is "pt": expected one of "es", "eu", "en", "ca", "zh-CN"'],
    [{ hosts: ['https://a.org'] }, 'hosts[0] is "https://a.org": expected a host name'],
    [{ popularStops: [6114] }, 'popularStops[0] is 6114: expected a stop’s code, in quotes'],
    [{ holidays: [{ date: '25-12' }] }, 'with the month first'],
    [{ feeds: [] }, 'feeds is []: expected a list'],
    [feed({ urls: 'bus.zip' }), 'feeds[0].urls is "bus.zip": expected a list, in [ ]'],
    [feed({ urls: ['a.zip', 'b.zip'] }), 'Give each feed its own item in feeds'],
    [feed({ urls: ['ftp://a.org/a.zip'] }), 'feeds[0].urls[0] is "ftp://a.org/a.zip": expected a file, or an http'],
    [feed({ encoding: 'ansi' }), 'feeds[0].encoding is "ansi": expected the name of a text encoding'],
    [feed({ keys: [{ key: 's3cret' }] }), 'feeds[0].keys[0].key: expected the name of a variable'],
    [{ feeds: [{ urls: ['a'] }, { urls: ['b'], prefix: '' }] }, 'feeds[1].prefix is "": expected a prefix of its own'],
    [feed({ urls: ['absent.zip'] }), /feeds\[0].urls: .*absent.zip: there is no/],
    [feed({ live: [{ url: 'bus.zip' }] }), 'feeds[0].live[0].url: '],
    [{ streets: 'absent.osm.pbf' }, /streets: .*absent.osm.pbf/],
    [{ brand: { logo: 'absent.png' } }, 'absent.png cannot be used: there is no such file.'],
    [{ brand: { logo: 'bus.zip' } }, /brand.logo: .*bus.zip cannot be used: .*Expected an SVG, PNG or JPEG/],
  ])('%j', async (edition, message) => {
    await expect(run('check', editionFile(edition))).rejects.toThrow(message);
  });

  it('in the JSON itself, by its line', async () => {
    const path = editionFile({}, { 'edition.json': '{\n  "cityId": "vigo"\n  "name": "Vigo"\n}' });
    await expect(run('check', path)).rejects.toThrow('on line 3');
  });

  it('in a stop’s code, as a warning', async () => {
    expect(await run('check', editionFile({ popularStops: ['Z'] }))).toContain(
      'popularStops[0] is "Z", which is skipped',
    );
  });

  it('in a field that is given twice, though not in one that only looks so', async () => {
    const text = (more) =>
      `{"cityId": "vigo", "name": "{\\"name\\": }",\n"brand": {"appName": "name"},\n"feeds": [{"name": "A", "urls": ["bus.zip"]}]${more}}`;
    const check = (more) => run('check', editionFile({}, { 'edition.json': text(more) }));
    expect(await check('')).toContain('The edition has no mistakes.');
    await expect(check(',\n"brand" : {"colour": "#123"}')).rejects.toThrow('brand is given again on line 4');
  });

  it('in a position’s sign, as a warning', async () => {
    const place = { placeId: 'castro', mainText: 'O Castro', lat: 43.26 };
    const edition = {
      center: { lat: -2.95, lng: 43.26 },
      bounds: { south: 43, north: 44, west: 2, east: 3 },
      places: [
        { ...place, lng: -2.95 },
        { ...place, placeId: 'far', lng: 2.95 },
      ],
    };
    expect((await run('check', editionFile(edition))).match(/\S+(?= is far from every stop)/g)).toEqual([
      'center',
      'bounds',
      'places[1]',
    ]);
  });

  it('in init’s flags, before it writes a file that check would refuse', async () => {
    const folder = folderOf({ 'gtfs.zip': zipOf(files) });
    const init = (out, ...flags) => run('init', join(folder, 'gtfs.zip'), '--out', join(folder, out), ...flags);
    await expect(init('vigo')).rejects.toThrow('--out: expected a name that ends in .json');
    await expect(init('vigo.json', '--name', '')).rejects.toThrow('--name needs a value');
  });

  it('between two editions', async () => {
    const flags = (...editions) => editions.flatMap((edition) => ['--edition', editionFile(edition)]);
    await expect(settingsFrom(flags({}, { cityId: 'Vigo' }))).rejects.toThrow('Two editions have the cityId "vigo"');
    await expect(settingsFrom(flags({ hosts: ['a.org'] }, { cityId: 'b', hosts: ['A.org'] }))).rejects.toThrow(
      'host "a.org"',
    );
  });
});

it('reads the same as Notepad saves it', async () => {
  const text = JSON.stringify(
    { cityId: 'coruna', name: 'A Coruña', feeds: [{ urls: ['bus.zip'] }] },
    null,
    2,
  ).replaceAll('\n', '\r\n');
  for (const encoding of ['utf8', 'utf16le']) {
    const path = editionFile({}, { 'edition.json': Buffer.from(`\ufeff${text}`, encoding) });
    expect((await settingsFrom(['--edition', path])).edition.name).toBe('A Coruña');
  }
});

it('is written by init, checks, serves, and is never written over', async () => {
  const folder = folderOf({ 'gtfs.zip': zipOf(files), 'Tranvía.zip': zipOf(gtfsFiles(['E 11:00, F 11:10'])) });
  const path = join(folder, 'mine.json');
  const init = () =>
    run('init', join(folder, 'gtfs.zip'), join(folder, 'Tranvía.zip'), '--name', 'A Coruña', '--out', path);
  await init();
  const written = JSON.parse(readFileSync(path, 'utf8'));
  expect(written).toMatchObject({
    cityId: 'a-coruna',
    feeds: [
      { id: 'tiny-bus', prefix: '', urls: ['gtfs.zip'] },
      { id: 'tranvia', prefix: '2', urls: ['Tranvía.zip'] },
    ],
  });
  expect(readFileSync(resolve(dirname(path), written.$schema), 'utf8')).toContain('A Ya Llega edition');
  expect(await run('check', path)).toContain('The edition has no mistakes.');
  expect((await (await serve(['--edition', path])).board('2-E')).arrivals).toHaveLength(1);
  await expect(init()).rejects.toThrow('exists already, and was left alone');
});

it.each([
  [['Sociedade de Transportes Colectivos do Porto', 'Metro do Porto'], 'Porto', 'porto'],
  [['Sociedade de Transportes Colectivos do Porto'], 'Sociedade de Transportes Colectivos do Porto', 'feed0'],
  [['Vigo Transit', 'Lugo Transit'], 'Vigo Transit', 'vigo-transit'],
  [['北京公交'], '北京公交', 'city'],
])('init names the city of %j', async (agencies, name, cityId) => {
  const zips = agencies.map((agency) =>
    zipOf({ ...files, 'agency.txt': files['agency.txt'].replace('Tiny Bus', agency) }),
  );
  const folder = folderOf(Object.fromEntries(zips.map((zip, at) => [`feed${at}.zip`, zip])));
  await run('init', ...zips.map((_, at) => join(folder, `feed${at}.zip`)), '--out', join(folder, 'a.json'));
  expect((await settingsFrom(['--edition', join(folder, 'a.json')])).edition).toMatchObject({ name, cityId });
});
