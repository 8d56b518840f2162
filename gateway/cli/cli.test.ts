import { expect, it } from 'vitest';
import { folderOf } from '../testing/files';
import { gtfsFiles } from '../testing/gtfs';
import { operator, serve } from '../testing/serve';
import { settingsFrom } from '../testing/settings';
import { createProgram } from './program';

const [one, two, live] = ['one.zip', 'two.zip', 'live.pb'].map((name) => `http://127.0.0.1/${name}`);

it('has defaults', async () => {
  expect(await settingsFrom([])).toMatchObject({
    edition: { cityId: 'bilbao' },
    host: '127.0.0.1',
    port: 8080,
    isOffline: false,
  });
});

it('gives --realtime to the --gtfs before it, and lets variables name the feed by number', async () => {
  const expected = [
    { address: one, realtime: [] },
    { address: two, realtime: [live] },
  ];
  expect((await settingsFrom(['--gtfs', one, '--gtfs', two, '--realtime', live])).gtfs).toEqual(expected);
  expect((await settingsFrom([], { YALLEGA_GTFS: `${one},${two}`, YALLEGA_REALTIME: `2=${live}` })).gtfs).toEqual(
    expected,
  );
});

it('reads variables, and prefers flags to them', async () => {
  const env = {
    YALLEGA_PORT: '9000',
    YALLEGA_DATA_DIR: 'kept',
    YALLEGA_OFFLINE: '0',
    YALLEGA_GTFS: one,
    YALLEGA_REALTIME: live,
  };
  expect(await settingsFrom(['--port', '9001', '--demo'], env)).toMatchObject({
    port: 9001,
    dataDir: 'kept',
    isOffline: false,
    isDemo: true,
    gtfs: [],
  });
});

const TWO = ['--edition', 'madrid', '--edition', 'bilbao'];

it('gives --feeds and --osm to the edition before them, or to the one that their variable numbers', async () => {
  const citiesOf = async (...given) =>
    (await settingsFrom(...given)).cities.map(({ edition, feedsDir, osm }) => [edition.cityId, feedsDir, osm]);
  const expected = [
    ['madrid', 'a', undefined],
    ['bilbao', 'b', 'none'],
  ];
  expect(await citiesOf('--edition madrid --feeds a --edition bilbao --osm none --feeds b'.split(' '))).toEqual(
    expected,
  );
  const env = { YALLEGA_EDITION: 'madrid, bilbao', YALLEGA_FEEDS: 'a, 2=b', YALLEGA_OSM: '2=none' };
  expect(await citiesOf([], env)).toEqual(expected);
  expect(await citiesOf(['--feeds', 'a,b', '--edition', 'madrid'])).toEqual([['madrid', 'a,b', undefined]]);
  expect(await citiesOf([], { YALLEGA_FEEDS: 'a,b' })).toEqual([['bilbao', 'a,b', undefined]]);
});

it.each([
  [['--port', 'eighty'], {}, '--port: expected a number from 0 to 65535, not "eighty".'],
  [['--now', '2025-03-12T07:00:00'], {}, '--now: expected an instant with its zone'],
  [
    ['--edition', 'paris'],
    {},
    'bilbao, madrid, madridCercanias, madridBus, madridTransportCard, barcelona, newyork, or an edition file, not "paris"',
  ],
  [['--realtime', live, '--gtfs', one], {}, '--realtime must follow the --gtfs'],
  [['--gtfs', 'absent.zip'], {}, 'there is no file or folder "absent.zip"'],
  [['--demo', '--gtfs', one], {}, '--gtfs and --demo each choose the network'],
  [['--source', 'siri=x'], {}, 'with one of the ids bilbobus, metro-bilbao'],
  [['--trust-proxy', '10.0.0.0/40'], {}, '--trust-proxy: expected an address'],
  [['--public-url', 'https://example.org/bus/'], {}, 'has a path. The app’s pages'],
  [['--edition', 'absent.json'], {}, '--edition: there is no file "absent.json"'],
  [['--feeds', 'a', ...TWO], {}, '--feeds must follow the --edition that it belongs to'],
  [[...TWO, '--gtfs', one], {}, '--gtfs serves one city alone'],
  [TWO, { YALLEGA_FEEDS: '3=a' }, '--feeds: expected an edition’s number, up to 2'],
  [['--rate-limit', 'many'], {}, '--rate-limit: expected a whole number'],
  [[], { YALLEGA_OFFLINE: 'maybe' }, 'YALLEGA_OFFLINE: expected 1 or 0'],
])('refuses %j %j with the cause', async (flags, env, cause) => {
  await expect(settingsFrom(flags, env)).rejects.toThrow(cause);
});

it('gives a remedy for a busy port', async () => {
  const { port } = await operator(() => 200);
  await expect(serve(['--demo', '--port', String(port)])).rejects.toThrow(
    `Port ${port} is in use. Stop what is using it, or add --port`,
  );
});

it('checks a feed', async () => {
  const lines = [];
  const feed = folderOf(gtfsFiles(['A 10:00, B 10:10, Z 10:20'], { until: '29991231' }));
  await createProgram({ env: {}, log: (line) => lines.push(line) }).parseAsync(['check', feed], { from: 'user' });
  expect(lines).toEqual([
    'Tiny Bus (Europe/Madrid)',
    '  2 stops, 1 line, 1 pattern',
    '  1 trip, 2 stop times',
    '  Runs from 2026-11-01 to 2999-12-31, with 1 run on a usual day',
    '  dropped 1 × stop time at an unknown stop (stop_times.txt line 4)',
  ]);
});
