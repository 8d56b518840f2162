import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { EDITIONS } from '#editions/index';
import { checksumOf } from '#transit/hash';
import { tiny } from '#transit/testing/tiny';
import { createProgram } from '../cli/program';
import { folderOf, tempDir, tempFile } from '../testing/files';
import { gtfsFiles } from '../testing/gtfs';
import { extractOf } from '../testing/osm';
import { gtfsFlags, operator, routesOf, serve } from '../testing/serve';
import { settingsFrom } from '../testing/settings';
import { zipOf } from '../testing/zip';
import { configOf } from './config';
import { compileStreets } from './compile-streets';

const FEED = gtfsFiles(['A 10:00, F 10:05']);
const townWith = (name, options) =>
  extractOf(
    [`0,300 0,0 2600,0 | residential; name=${name}`, `10,250 | addr:street=${name}; addr:housenumber=4`],
    options,
  );
const TOWN = townWith('Calle Mayor');
const DOOR = { lat: 43.2625, lng: -2.95 };

const streetsOf = async (gateway) => (await gateway.get('/health')).streets;
async function settled(gateway) {
  await expect.poll(async () => (await streetsOf(gateway)).state).not.toBe('loading');
  return gateway;
}
const withExtract = async (osm, flags = [], options = {}) =>
  settled(await serve([...gtfsFlags(FEED), '--osm', osm, ...flags], '09:50', options));

/** The street of the first walk, or "estimate". */
async function walkOf(gateway) {
  const [{ turns, estimated }] = (await routesOf(gateway, DOOR, 'F', { when: '09:50' }))[0].legs[0].steps;
  return estimated ? 'estimate' : turns[0].name;
}

it('serves at once on estimates, and swaps the streets in', async () => {
  let finish;
  const held = new Promise((resolve) => (finish = resolve));
  const streetsCompiler = (...job) => held.then(() => compileStreets(...job));
  const gateway = await serve([...gtfsFlags(FEED), '--osm', tempFile(TOWN)], '09:50', { streetsCompiler });
  expect([await streetsOf(gateway), await walkOf(gateway)]).toEqual([{ state: 'loading' }, 'estimate']);
  expect(await gateway.get('/v1/streets')).toMatchObject({ state: 'loading', cells: [] });
  expect(await gateway.get('/v1/search?q=mayor+4')).toEqual({ results: [], lacksStreets: true });
  finish();
  await settled(gateway);
  expect(await gateway.get('/v1/search?q=mayor+4')).not.toHaveProperty('lacksStreets');
  expect([await streetsOf(gateway), await walkOf(gateway)]).toEqual([{ state: 'ready' }, 'Calle Mayor']);
});

it('serves each cell with the licence in it, for ever under its checksum', async () => {
  const gateway = await withExtract(tempFile(TOWN));
  const { cells, licence } = await gateway.get('/v1/streets');
  const [{ name, checksum }] = cells;
  const answers = await Promise.all(
    [checksum, 1].map((own) => fetch(`${gateway.url}/v1/streets/${name}?checksum=${own}`)),
  );
  expect(answers.map(({ headers }) => headers.get('cache-control').includes('immutable'))).toEqual([true, false]);
  const bytes = Buffer.from(await answers[0].arrayBuffer());
  expect([checksumOf(bytes), bytes.includes(licence)]).toEqual([checksum, true]);
  expect((await gateway.get('/v1/streets/13-0-0')).error.code).toBe('cell_not_found');
});

it('answers /v1/search with stops, lines and addresses, and refuses a bad question', async () => {
  const { get } = await withExtract(tempFile(TOWN));
  const first = async (query) => (await get(`/v1/search?${query}`)).results[0];
  expect(await first('q=pena+a')).toMatchObject({ kind: 'stop', code: 'A', placeId: 'stop:A', lat: 43.26 });
  expect(await first('q=56')).toMatchObject({ kind: 'line', code: '56', name: 'Across town' });
  expect(await first('q=c/mayor+4&lat=43&lng=-3')).toMatchObject({
    kind: 'address',
    name: 'Calle Mayor 4',
    detail: 'Peña A',
  });
  for (const query of ['', 'q=+', 'q=a&lat=43', 'q=a&lat=&lng=', 'q=a&limit=0', `q=${'a'.repeat(201)}`])
    expect((await get(`/v1/search?${query}`)).error.code, query).toBe('bad_request');
});

describe.each([
  ['is not an extract', 'Not found', 'not an OpenStreetMap extract'],
  ['is cut short', TOWN.subarray(0, -30), 'cut short'],
  ['lies elsewhere', townWith('Rua', { lat: 41.15 }), 'no street within 3 km of any stop. It lies around 41.15, -2.93'],
])('a file that %s', (_, bytes, cause) => {
  it('gets one message in the log and in health, and the timetable serves on estimates', async () => {
    const path = tempFile(bytes, 'town.osm.pbf');
    const gateway = await withExtract(path);
    await gateway.refresh();
    expect(await streetsOf(gateway)).toEqual({ state: 'failed', problem: expect.stringContaining(cause) });
    expect((await streetsOf(gateway)).problem).not.toContain(path);
    expect(gateway.log.filter((line) => line.includes(cause))).toEqual([expect.stringContaining(path)]);
    expect(await walkOf(gateway)).toBe('estimate');

    writeFileSync(path, TOWN);
    await gateway.refresh();
    expect(await streetsOf(gateway)).toEqual({ state: 'ready' });
  });

  it('fails check', async () => {
    const program = createProgram({ env: {}, log: () => undefined });
    const flags = ['check', folderOf(FEED), '--osm', tempFile(bytes, 'town.osm.pbf')];
    await expect(program.parseAsync(flags, { from: 'user' })).rejects.toThrow(cause);
  });
});

it('check says what an extract holds', async () => {
  const lines = [];
  await createProgram({ env: {}, log: (line) => lines.push(line) }).parseAsync(
    ['check', tempFile(TOWN, 'town.osm.pbf')],
    { from: 'user' },
  );
  expect(lines[1]).toBe('  3 km to walk on, 1 house number, 0 places, 0 station entrances');
});

it('keeps the compiled copy for the next start, and the last good streets when the file goes bad', async () => {
  const path = tempFile(TOWN);
  const dataDir = tempDir();
  const start = () => withExtract(path, ['--data-dir', dataDir], { build: 'one' });
  const isCompiled = ({ log }) => log.some((line) => line.includes('reading the extract'));
  expect(isCompiled(await start())).toBe(true);
  const gateway = await start();
  expect(isCompiled(gateway)).toBe(false);
  writeFileSync(path, 'Not found');
  await gateway.refresh();
  expect(await streetsOf(gateway)).toEqual({ state: 'ready', problem: expect.stringContaining('last good streets') });
  expect(await walkOf(gateway)).toBe('Calle Mayor');
});

it('takes streets.osm.pbf from beside the feeds, and links it to each new timetable', async () => {
  const folder = folderOf({ 'bilbobus.zip': zipOf(FEED), 'streets.osm.pbf': TOWN });
  const gateway = await settled(await serve(['--feeds', folder], '09:50'));
  const before = await gateway.get('/v1/pack/manifest');
  writeFileSync(join(folder, 'bilbobus.zip'), zipOf(gtfsFiles(['A 10:00, B 10:01, F 10:05'])));
  await gateway.refresh();
  expect((await gateway.get('/v1/pack/manifest')).walksChecksum).not.toBe(before.walksChecksum);
  expect(await walkOf(gateway)).toBe('Calle Mayor');
  expect(await streetsOf(await serve(['--feeds', folder, '--osm', 'none']))).toEqual({ state: 'none' });
});

it('draws its own map where it has streets, unless --tiles names another', async () => {
  const network = tiny(['A 10:00, B 10:10']);
  const tilesWith = async (...flags) =>
    configOf(await settingsFrom(flags), { origin: 'official', about: [] }, network).tiles?.url;
  const own = 'https://tiles.example.org/{z}/{x}/{y}.png';
  expect([await tilesWith(), await tilesWith('--tiles', own), await tilesWith('--osm', 'none')]).toEqual([
    undefined,
    own,
    expect.stringContaining('openstreetmap.org'),
  ]);
});

it('every edition names its extract', () => {
  for (const { streets } of EDITIONS) expect(streets[0]).toMatch(/^https:.*\.osm\.pbf$/);
});

describe('downloading', () => {
  const copyIn = (dataDir) => {
    const folder = join(dataDir, 'streets/by-address');
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.osm.pbf')),
    );
  };
  const age = (path, days) => utimesSync(path, new Date(), new Date(Date.now() - days * 86_400_000));

  it('goes on from where it broke, in the background', async () => {
    const source = await operator(({ headers }, response) => {
      const from = Number(/bytes=(\d+)-/.exec(headers.range ?? '')?.[1] ?? 0);
      response.writeHead(from > 0 ? 206 : 200, { etag: '"one"', 'content-length': TOWN.length - from });
      if (from > 0) return TOWN.subarray(from);
      response.write(TOWN.subarray(0, 100));
    });
    const gateway = await withExtract(`${source.url}/town.osm.pbf?key=secret`, [], {
      patience: { silenceMs: 400, retryMs: 10 },
    });
    await expect.poll(() => streetsOf(gateway)).toEqual({ state: 'ready' });
    expect(source.requests.map(({ headers }) => [headers.range, headers['if-range']])).toEqual([
      [undefined, undefined],
      ['bytes=100-', '"one"'],
    ]);
    expect(gateway.log.join()).not.toContain('secret');
  });

  it('asks again after a month, conditionally, and keeps its copy if the newer is not an extract', async () => {
    let published = { etag: '"one"', body: TOWN };
    const source = await operator(({ headers }, response) => {
      response.setHeader('etag', published.etag);
      return headers['if-none-match'] === published.etag ? 304 : published.body;
    });
    const dataDir = tempDir();
    const gateway = await withExtract(`${source.url}/town.osm.pbf`, ['--data-dir', dataDir]);
    async function after(days) {
      age(copyIn(dataDir), days);
      await gateway.refresh();
      return [source.requests.length, await walkOf(gateway)];
    }
    expect([await after(29), await after(31)]).toEqual([
      [1, 'Calle Mayor'],
      [2, 'Calle Mayor'],
    ]);
    published = { etag: '"two"', body: '<html>Sign in to this network</html>' };
    expect(await after(31)).toEqual([3, 'Calle Mayor']);
    expect((await streetsOf(gateway)).problem).toContain('not an OpenStreetMap extract');
    published = { etag: '"three"', body: townWith('Calle Nueva') };
    expect(await after(31)).toEqual([4, 'Calle Nueva']);
  });
});
