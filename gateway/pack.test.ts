import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checksumOf } from '#transit/hash';
import { createAnswerer } from '#transit/pack/answers';
import { readPack } from '#transit/pack/read';
import { at } from '#transit/testing/tiny';
import { toIso } from '#transit/time/units';
import { indexNetwork } from '#transit/timetable/network';
import { folderOf } from './testing/files';
import { gtfsFiles } from './testing/gtfs';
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
async function compareAnswers(gateway, times, numRuns) {
  const pack = new Uint8Array(await (await fetch(`${gateway.url}/v1/pack`)).arrayBuffer());
  const network = indexNetwork(readPack(pack));
  const answer = createAnswerer(network, await gateway.get('/v1/pack/map'), await gateway.get('/v1/edition'));

  async function expectSame(call, time) {
    gateway.setClock(time);
    const post = call.body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(call.body),
    };
    const response = await fetch(`${gateway.url}${call.url}?${new URLSearchParams(call.params)}`, post);
    const data = await response.json();
    expect(answer(call, at(time)), JSON.stringify(call)).toEqual(
      response.ok ? { data } : { error: { status: response.status, data } },
    );
    return data;
  }

  const point = ({ lat, lng }) => ({ location: { latLng: { latitude: String(lat + 0.001), longitude: String(lng) } } });
  const [stop, line] = [fc.constantFrom(...network.stations), fc.constantFrom(...network.lines)];
  let rides = 0;
  for (const [from, to, { code }, time, arrivesBy] of fc.sample(
    fc.tuple(stop, stop, line, fc.constantFrom(...times), fc.boolean()),
    { seed: 5, numRuns, unbiased: true },
  )) {
    const { arrivals } = await expectSame({ url: `/v1/stops/${from.code}/arrivals`, params: { grace: 30 } }, time);
    for (const row of arrivals.slice(0, 1)) {
      const params = { line: row.lineCode, dir: String(row.lineDir), time: row.time, run: row.runId };
      const { calls, position } = await expectSame({ url: `/v1/stops/${from.code}/run`, params }, time);
      expect(calls[position]).toMatchObject({ stopCode: from.code, time: row.time });
    }
    await expectSame({ url: `/v1/stops/${from.code}/info` }, time);
    await expectSame({ url: `/v1/lines/${code}/shapes` }, time);
    const [{ lineDir: dir, stops }] = (await expectSame({ url: `/v1/lines/${code}` }, time)).directions;
    await expectSame(
      { url: `/v1/lines/${code}/timetable`, params: { dir, stop: stops[0].stopCode, day: time.slice(0, 10) } },
      time,
    );
    const body = {
      origin: point(from),
      destination: point(to),
      [arrivesBy ? 'arrivalTime' : 'departureTime']: toIso(at(time)),
    };
    rides += Number(JSON.stringify(await expectSame({ url: '/v1/routes', body }, time)).includes('TRANSIT'));
  }
  for (const url of [
    '/v1/lists/stops',
    '/v1/lists/lines',
    '/v1/lists/places',
    '/v1/shapes',
    '/v1/posters',
    '/v1/stops/0/info',
    '/v1/lines/0',
  ]) {
    await expectSame({ url }, times[0]);
  }
  await expectSame(
    { url: '/v1/routes', body: { origin: { placeId: 'nowhere' }, destination: point(network.stations[0]) } },
    times[0],
  );
  return rides;
}

const tinyGateway = () => serve(gtfsFlags(gtfsFiles(['A 10:00, B ?, C 10:10, D 10:15', 'F 10:20, D 10:22, E 24:30'])));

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
