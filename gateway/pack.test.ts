import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CALL_NAMES, CALLS } from '#contracts/api';
import { fillPath } from '#contracts/call';
import { metresBetween } from '#transit/geo';
import { checksumOf } from '#transit/hash';
import { PACK_VERSION } from '#transit/pack/format';
import { answerFromPack, cityOfPack } from '#transit/service/pack';
import { openStreetMap } from '#transit/streets/street-map';
import { at } from '#transit/testing/tiny';
import { toIso } from '#transit/time/units';
import { detailedFeed } from './testing/detailed-feed';
import { folderOf, tempFile } from './testing/files';
import { gtfsFiles } from './testing/gtfs';
import { extractOf } from './testing/osm';
import { lacksRealFeeds, realFeed } from './testing/real-feeds';
import { gtfsFlags, serve } from './testing/serve';

const BILBAO = ['bilbobus', 'metro-bilbao', 'euskotren', 'bizkaibus'];
const lacksBilbao = lacksRealFeeds(...BILBAO.map((id) => `bilbao/${id}.zip`));
const feedsFlags = (ids) => [
  '--feeds',
  folderOf(Object.fromEntries(ids.map((id) => [`${id}.zip`, readFileSync(realFeed(`bilbao/${id}.zip`))]))),
];
const brotliBytes = async ({ url }) =>
  Number((await fetch(`${url}/v1/pack`, { headers: { 'accept-encoding': 'br' } })).headers.get('content-length'));

/** Asks the gateway and its pack the same random questions, and returns how many of the plans had a ride. */
async function compareAnswers(gateway, times, numRuns, lang) {
  const download = async ({ path }) => new Uint8Array(await (await fetch(gateway.url + path)).arrayBuffer());
  const { cells } = await gateway.get('/v1/streets');
  const files = cells.map(async ({ name }) => [name, await download({ path: `/v1/streets/${name}` })]);
  const city = cityOfPack(
    await download({ path: `${CALLS.pack.path}?version=${PACK_VERSION}` }),
    await download(CALLS.packMap),
    await gateway.get('/v1/edition'),
    cells.length > 0 ? await download(CALLS.packWalks) : undefined,
  );
  if (cells.length > 0) city.streets = openStreetMap(new Map(await Promise.all(files)));
  const { network } = city;
  const answered = new Set();

  async function expectSame(name, question, time) {
    const request = { ...question, ...(lang && { [name === 'routes' ? 'languageCode' : 'lang']: lang }) };
    gateway.setClock(time);
    const { method, path } = CALLS[name];
    const { url, rest } = fillPath(path, request);
    const response = await (method === 'GET'
      ? fetch(`${gateway.url}${url}?${new URLSearchParams(rest)}`)
      : fetch(gateway.url + url, {
          method,
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(rest),
        }));
    const data = await response.json();
    expect(await answerFromPack(city, { name, request }, at(time)), JSON.stringify([name, request])).toEqual(
      response.ok ? { data } : { error: { status: response.status, data } },
    );
    if (response.ok) answered.add(name);
    return data;
  }

  const point = ({ lat, lng }) => ({ location: { latLng: { latitude: String(lat + 0.001), longitude: String(lng) } } });
  const stop = fc.constantFrom(...network.stations);
  const questions = fc.tuple(stop, stop, fc.constantFrom(...network.lines), fc.constantFrom(...times), fc.boolean());
  let rides = 0;
  for (const [from, to, { code: lineCode }, time, arrivesBy] of fc.sample(questions, {
    seed: 5,
    numRuns,
    unbiased: true,
  })) {
    const stopCode = from.code;
    const { arrivals } = await expectSame('board', { stopCode, grace: 30 }, time);
    await expectSame('board', { stopCode, at: toIso(at(time) + 3600), limit: 7 }, time);
    await expectSame('boards', { stops: `${stopCode},${to.code}`, by: 'destination' }, time);
    await expectSame('nearby', { lat: from.lat, lng: from.lng, radius: 50 }, time);
    for (const row of arrivals.slice(0, 1)) {
      const request = { stopCode, line: row.lineCode, dir: String(row.lineDir), time: row.time, run: row.runId };
      const { calls, position } = await expectSame('run', request, time);
      expect(calls[position]).toMatchObject({ stopCode, time: row.time });
    }
    await expectSame('stopInfo', { stopCode }, time);
    await expectSame('lineShapes', { lineCode }, time);
    const [{ lineDir, stops }] = (await expectSame('lineInfo', { lineCode }, time)).directions;
    const day = arrivesBy ? { day: time.slice(0, 10) } : {};
    await expectSame('lineTimetable', { lineCode, dir: String(lineDir), stop: stops[0].stopCode, ...day }, time);
    const door = { lat: from.lat + 0.0003, lng: from.lng };
    await expectSame('stopWalks', door, time);
    const { place } = await expectSame('nearestAddress', door, time);
    await expectSame('search', { q: place?.mainText ?? from.name, limit: 8 }, time);
    const trip = {
      transitPreferences: { stepFree: (lang !== undefined || cells.length > 0) && arrivesBy },
      origin: point(from),
      destination: point(to),
      [arrivesBy ? 'arrivalTime' : 'departureTime']: toIso(at(time)),
    };
    rides += Number(JSON.stringify(await expectSame('routes', trip, time)).includes('TRANSIT'));
  }
  for (const name of ['stopList', 'lineList', 'placeList', 'shapes', 'posterPreviews', 'railDiagram'])
    await expectSame(name, {}, times[0]);
  for (const name of ['stopList', 'lineList']) await expectSame(name, { type: '2' }, times[0]);
  await expectSame('stopInfo', { stopCode: '0' }, times[0]);
  await expectSame('lineInfo', { lineCode: '0' }, times[0]);
  await expectSame('routes', { origin: { placeId: 'nowhere' }, destination: point(network.stations[0]) }, times[0]);
  expect([...answered].sort(), 'every call that the pack answers').toEqual(
    CALL_NAMES.filter((name) => CALLS[name].isInPack).sort(),
  );
  return rides;
}

const tinyGateway = (...flags) =>
  serve([...gtfsFlags(gtfsFiles(['A 10:00, B ?, C 10:10, D 10:15', 'F 10:20, D 10:22, E 24:30'])), ...flags]);

it('serves the pack as the client allows, with an ETag and a manifest that describes it', async () => {
  const { url, get } = await tinyGateway();
  const ask = (headers) => fetch(`${url}/v1/pack`, { headers });
  const answers = await Promise.all(
    ['gzip, br', 'gzip, br;q=0', 'identity'].map((accepted) => ask({ 'accept-encoding': accepted })),
  );
  expect(answers.map(({ headers }) => headers.get('content-encoding'))).toEqual(['br', 'gzip', null]);
  const { timetableChecksum } = await get('/v1/pack/manifest');
  for (const answer of answers) expect(checksumOf(new Uint8Array(await answer.arrayBuffer()))).toBe(timetableChecksum);
  expect((await ask({ 'if-none-match': answers[0].headers.get('etag') })).status).toBe(304);
});

it('gives the same answers as its pack', async () => {
  expect(await compareAnswers(await tinyGateway(), ['2027-01-13 09:55', '2028-03-26 00:10'], 8)).toBeGreaterThan(0);
});

it('does so with transfer rules, pathways, translations, time zones and the rest of version 2', async () => {
  const gateway = await serve(gtfsFlags(detailedFeed()));
  expect(await compareAnswers(gateway, ['2027-01-13 09:50', '2027-01-13 11:30'], 40, 'eu')).toBeGreaterThan(5);
});

it.each([
  ['', 1],
  ['?version=2', 2],
  ['?version=99', PACK_VERSION],
])('serves /v1/pack%s in version %i, with a manifest to match', async (query, version) => {
  const { url, get } = await serve(gtfsFlags(detailedFeed()));
  const pack = new Uint8Array(await (await fetch(`${url}/v1/pack${query}`)).arrayBuffer());
  expect(pack[7]).toBe(version);
  expect(await get(`/v1/pack/manifest${query}`)).toMatchObject({ version, timetableChecksum: checksumOf(pack) });
});

it('does so on streets', async () => {
  const streets = extractOf([
    '0,150 0,0 500,0 1000,0 1500,0 2600,0 2600,150 1000,150 0,150 | residential; name=Calle Mayor',
    '1000,0 1000,150 | steps',
    '10,40 | addr:street=Calle Mayor; addr:housenumber=4',
  ]);
  const gateway = await tinyGateway('--osm', tempFile(streets));
  await gateway.refresh();
  expect(await compareAnswers(gateway, ['2027-01-13 09:50'], 30)).toBeGreaterThan(0);
});

it.skipIf(lacksRealFeeds('newport/buses.zip', '../streets/newport.osm.pbf'))(
  'real feeds: does so on Newport’s streets, and finds an address there',
  async () => {
    const gateway = await serve([
      '--gtfs',
      realFeed('newport/buses.zip'),
      '--osm',
      realFeed('../streets/newport.osm.pbf'),
    ]);
    await gateway.refresh();
    const [found] = (await gateway.get('/v1/search?q=140+Commercial+Road')).results;
    expect(metresBetween(found, { lat: 51.57767, lng: -2.989 })).toBeLessThan(15);
    expect(await compareAnswers(gateway, ['2023-06-14 11:00', '2023-06-14 17:30'], 60)).toBeGreaterThan(15);
  },
);

it.skipIf(lacksBilbao)(
  'real feeds: the four of Bilbao give the same answers as their pack, of at most 170 kB',
  async () => {
    const gateway = await serve(['--feeds', realFeed('bilbao')]);
    const times = ['2025-03-12 08:00', '2026-07-08 18:30', '2026-12-25 12:00', '2027-01-16 01:00', '2027-03-28 01:30'];
    expect(await compareAnswers(gateway, times, 30)).toBeGreaterThan(15);
    expect(await brotliBytes(gateway)).toBeLessThanOrEqual(170_000);
  },
);

it.skipIf(lacksBilbao).each([
  [1, 25_000],
  [3, 40_000],
])('real feeds: the pack of Bilbao’s first %i is at most %i bytes', async (count, most) => {
  const bytes = await brotliBytes(await serve(feedsFlags(BILBAO.slice(0, count))));
  expect([bytes > 10_000, bytes <= most]).toEqual([true, true]);
});
