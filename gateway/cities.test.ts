import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { request } from 'undici';
import { expect, it, onTestFinished } from 'vitest';
import { EDITIONS } from '#editions/index';
import { requestOf } from '#transit/testing/plans';
import { at } from '#transit/testing/tiny';
import { compileFeeds } from './city/compile';
import { editionFile } from './testing/editions';
import { folderOf } from './testing/files';
import { gtfsFiles } from './testing/gtfs';
import { realtimeMessage } from './testing/operators';
import { standInPushService } from './testing/push-service';
import { AS_ADMIN, gtfsFlags, operator, serve } from './testing/serve';
import { settingsFrom } from './testing/settings';
import { zipOf } from './testing/zip';

/** Both cities have the same stops, line, trip and feed id, so that anything kept under those would cross. */
const feedAt = (time) => zipOf(gtfsFiles([`A ${time}, B 10:50, F 10:55`]));
const late = realtimeMessage(at('10:00'), [
  { trip: { tripId: 't1' }, stopTimeUpdate: [{ stopId: 'A', departure: { delay: 120 } }] },
]);

async function twoCities({ vigo = feedAt('10:20'), reno = feedAt('10:40'), ...options } = {}) {
  const paths = [
    editionFile(
      { languages: ['es'], feeds: [{ urls: ['bus.zip'], live: [{ url: 'live.pb' }] }] },
      { 'bus.zip': vigo, 'live.pb': late },
    ),
    editionFile(
      {
        cityId: 'reno',
        name: 'Reno',
        hosts: ['reno.example.org'],
        languages: ['en'],
        units: 'IMPERIAL',
        adminToken: 'YALLEGA_RENO_TOKEN',
      },
      { 'bus.zip': reno },
    ),
  ];
  const gateway = await serve(
    paths.flatMap((path) => ['--edition', path]),
    '10:00',
    options,
  );
  async function ask(path, { body, ...rest } = {}) {
    const headers = { ...(body && { 'content-type': 'application/json' }), ...rest.headers };
    const response = await request(gateway.url + path, {
      method: body && 'POST',
      ...rest,
      headers,
      body: JSON.stringify(body),
    });
    return { httpStatus: response.statusCode, ...(await response.body.json().catch(() => ({}))) };
  }
  const publish = (city, zip) => writeFileSync(join(dirname(paths[city]), 'bus.zip'), zip);
  return { ...gateway, ask, publish };
}

const nextAt = async ({ board }, city) => {
  const [{ time, status }] = (await board('A', `city=${city}`)).arrivals;
  return `${time.slice(11, 16)} ${status}`;
};

it('gives a request to the city in its path, else its parameter, else its host, else the first', async () => {
  const { ask, url } = await twoCities();
  const cityOf = async (path, host = 'other.example.org') => {
    const { headers, body } = await request(url + path, { headers: { host } });
    await body.dump();
    return headers['x-yallega-network'];
  };
  expect(await cityOf('/v1/stops/vigo/A/info?city=reno', 'reno.example.org')).toBe('vigo');
  expect(await cityOf('/v1/stops/A/info?city=vigo', 'reno.example.org')).toBe('vigo');
  expect(await cityOf('/v1/stops/A/info?city=reno')).toBe('reno');
  expect(await cityOf('/v1/stops/A/info', 'Reno.example.org:8080')).toBe('reno');
  expect(await cityOf('/v1/stops/A/info')).toBe('vigo');
  expect(await ask('/v1/stops/A/info?city=lugo')).toEqual({
    httpStatus: 404,
    error: { code: 'unknown_city', message: 'This gateway serves vigo, reno.' },
  });
});

it('keeps timetables, live data, units, packs and notices apart', async () => {
  const gateway = await twoCities();
  const { ask } = gateway;
  const both = (each) => Promise.all(['vigo', 'reno'].map(each));
  expect(await both((city) => nextAt(gateway, city))).toEqual(['09:22 live', '09:40 scheduled']);
  const plans = await both((city) =>
    ask(`/v1/routes?city=${city}`, { body: { ...requestOf('A', 'F', '09:55'), units: undefined } }),
  );
  expect(plans.map(({ routes }) => /\S+$/.exec(routes[0].localizedValues.distance.text)[0])).toEqual(['km', 'mi']);
  const [one, other] = await both((city) => ask(`/v1/pack/manifest?city=${city}`));
  expect([one.network, other.network, one.timetableChecksum === other.timetableChecksum]).toEqual([
    'vigo',
    'reno',
    false,
  ]);

  const { id } = await ask('/v1/admin/notices?city=reno', {
    body: { header: 'Works', stopCodes: ['A'] },
    headers: AS_ADMIN,
  });
  expect((await ask(`/v1/admin/notices/${id}?city=vigo`, { method: 'DELETE', headers: AS_ADMIN })).httpStatus).toBe(
    404,
  );
  expect(await both(async (city) => (await gateway.alerts(`city=${city}`)).alerts.length)).toEqual([0, 1]);
});

it('lets a city’s own admin token open that city alone', async () => {
  const { ask } = await twoCities({ env: { YALLEGA_RENO_TOKEN: 'reno-only' } });
  const statusOf = async (path) => (await ask(path, { headers: { authorization: 'Bearer reno-only' } })).httpStatus;
  const paths = ['/v1/admin/health', '/v1/admin/notices', '/metrics'].flatMap((path) => [`${path}?city=reno`, path]);
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 401, 200, 401, 401, 401]);
});

it('sends a reminder by its own city’s timetable, and opens that city', async () => {
  const service = await standInPushService();
  onTestFinished(service.close);
  const gateway = await twoCities({ env: service.env });
  const [{ runId }] = (await gateway.board('A', 'city=reno')).arrivals;
  const body = { subscription: service.subscription(), stopCode: 'A', runId, leadSeconds: 300 };
  await gateway.ask('/v1/reminders?city=reno', { body });
  expect(await gateway.get('/v1/reminders/key?city=reno')).toEqual(await gateway.get('/v1/reminders/key'));
  gateway.setClock('10:35');
  await expect.poll(() => service.pushes.at(0)?.message.url).toMatch(/^\/paradas\/A\/seguir.*&city=reno$/);
  expect(service.pushes[0].message.title).toContain('leaves in 5 min');
});

it('refreshes each city whatever happens to the other’s feed', async () => {
  const gateway = await twoCities();
  gateway.publish(0, 'not a zip');
  gateway.publish(1, feedAt('10:45'));
  await gateway.refresh();
  expect([await nextAt(gateway, 'vigo'), await nextAt(gateway, 'reno')]).toEqual(['09:22 live', '09:45 scheduled']);
  const failureIn = async (city) =>
    (await gateway.ask(`/v1/admin/health?city=${city}`, { headers: AS_ADMIN })).refresh.failure;
  expect([await failureIn('vigo'), await failureIn('reno')]).toEqual([expect.stringContaining('bus.zip'), undefined]);
});

it('starts without a city whose feed is broken, says so, and serves it once it is mended', async () => {
  const gateway = await twoCities({ vigo: 'not a zip', patience: { retryMs: 20 } });
  expect(await nextAt(gateway, 'reno')).toBe('09:40 scheduled');
  expect(gateway.log.join('\n')).toMatch(/\[vigo] This city is not being served: .*bus.zip/);
  expect(await gateway.ask('/v1/stops/A/info')).toMatchObject({ httpStatus: 503, error: { code: 'city_unavailable' } });
  expect((await gateway.ask('/health?city=vigo')).httpStatus).toBe(503);
  expect(await gateway.ask('/health')).toMatchObject({
    httpStatus: 200,
    cities: [{ isServed: false }, { isServed: true }],
  });
  expect(await (await fetch(`${gateway.url}/metrics`, { headers: AS_ADMIN })).text()).toContain(
    'yallega_city_up{city="vigo"} 0',
  );

  gateway.publish(0, feedAt('10:20'));
  await expect.poll(async () => (await gateway.ask('/health?city=vigo')).httpStatus).toBe(200);
  expect(await nextAt(gateway, 'vigo')).toBe('09:22 live');
  const notice = { body: { header: 'Back' }, headers: AS_ADMIN };
  expect((await gateway.ask('/v1/admin/notices', notice)).httpStatus).toBe(201);
  expect((await gateway.alerts()).alerts).toHaveLength(1);
});

it('does not start if no city can', async () => {
  await expect(twoCities({ vigo: '', reno: '' })).rejects.toThrow('The vigo edition has no usable feed');
});

it('downloads a shared feed once, polls its live source once, and compiles the same network once', async () => {
  const { url, requests } = await operator(({ url: path }) =>
    path.endsWith('transitemt.zip') ? feedAt('10:20') : path.endsWith('/proto') ? late : 404,
  );
  const compiled = [];
  const compiler = (job, access) => compiled.push(job.settings.edition.cityId) && compileFeeds(job, access);
  const ids = ['madrid', 'madridBus', 'madridTransportCard'];
  const gateway = await serve([...ids.flatMap((id) => ['--edition', id, '--osm', 'none']), '--mirror', url], '10:00', {
    compiler,
  });
  expect(['transitemt.zip', '/proto'].map((end) => requests.filter((seen) => seen.url.endsWith(end)).length)).toEqual([
    1, 1,
  ]);
  expect(compiled).toEqual(['madrid', 'madridBus']);
  for (const cityId of ids)
    expect(await gateway.get(`/v1/edition?city=${cityId}`)).toMatchObject({ cityId, storageId: cityId });
});

it('keeps two operators apart that one vendor serves at one address, each by its key', async () => {
  const { url } = await operator(({ url: path }) => {
    const isVigo = path.endsWith('key=v');
    if (path.includes('gtfs.zip')) return feedAt(isVigo ? '10:20' : '10:40');
    return isVigo ? late : realtimeMessage(at('10:00'), []);
  });
  const flags = ['vigo', 'reno'].flatMap((cityId) => {
    const keys = [{ key: `YALLEGA_${cityId.toUpperCase()}_KEY` }];
    const feed = {
      urls: ['https://vendor.example/gtfs.zip'],
      keys,
      live: [{ url: 'https://vendor.example/rt', keys }],
    };
    return ['--edition', editionFile({ cityId, feeds: [feed] })];
  });
  const env = { YALLEGA_VIGO_KEY: 'v', YALLEGA_RENO_KEY: 'r' };
  const gateway = await serve([...flags, '--mirror', url], '10:00', { env });
  expect([await nextAt(gateway, 'vigo'), await nextAt(gateway, 'reno')]).toEqual(['09:22 live', '09:40 scheduled']);
});

it('lets --source replace a source that editions share, and refuses an id that they only happen to share', async () => {
  const address = 'http://127.0.0.1:8399/a.zip';
  const files = ['vigo', 'reno'].flatMap((cityId) => ['--edition', editionFile({ cityId })]);
  await expect(settingsFrom([...files, '--source', `feed-1=${address}`])).rejects.toThrow(
    '"feed-1" names different sources',
  );
  const builtIn = EDITIONS.flatMap(({ cityId }) => ['--edition', cityId]);
  const ids = [
    ...new Set(EDITIONS.flatMap(({ feeds }) => feeds.flatMap((feed) => [feed, ...feed.live]).map(({ id }) => id))),
  ];
  const { sources } = await settingsFrom([...builtIn, ...ids.flatMap((id) => ['--source', `${id}=${address}`])]);
  expect([...sources.keys()]).toEqual(ids);
});

it('runs all seven editions, each with storage of its own even on the demo', async () => {
  const gateway = await serve(['--demo', ...EDITIONS.flatMap(({ cityId }) => ['--edition', cityId, '--osm', 'none'])]);
  const configs = await Promise.all(EDITIONS.map(({ cityId }) => gateway.get(`/v1/edition?city=${cityId}`)));
  expect(new Set(configs.map(({ storageId }) => storageId)).size).toBe(7);
  expect(configs.map(({ units }) => units)).toEqual([...Array(6).fill('METRIC'), 'IMPERIAL']);
});

it('names a --gtfs network after its deployment, and keeps its older paths and listing', async () => {
  const site = join(folderOf({ 'site.json': JSON.stringify({ apps: { bilbao: { name: 'Ours' } } }) }), 'site.json');
  const gateway = await serve([...gtfsFlags(gtfsFiles(['A 10:20, B 10:30'])), '--site', site]);
  const {
    cityId,
    storageId,
    site: { apps },
  } = await gateway.get('/v1/edition');
  expect([cityId, storageId, Object.keys(apps)]).toEqual(['gtfs-tiny-bus', 'gtfs-tiny-bus', ['gtfs-tiny-bus']]);
  for (const id of ['bilbao', cityId]) expect((await gateway.get(`/v1/stops/${id}/A/info`)).name).toBe('Peña A');
});
