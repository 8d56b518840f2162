import { beforeAll, describe, expect, it } from 'vitest';
import { reviseBilbobus } from '#editions/bilbao/bilbobus';
import { listStops } from '#transit/catalog/stops';
import { indexStops } from '#transit/search/stops';
import { board, clock, compile, rows } from '#transit/testing/tiny';
import { runsOn } from '#transit/time/calendar';
import { fromIso, fromIsoDate, toIsoDate } from '#transit/time/units';
import { loadCity } from './city/served-city';
import { readGtfs } from './feeds/gtfs';
import { lacksRealFeeds, realFeed } from './testing/real-feeds';
import { ridesOf, serve } from './testing/serve';
import { settingsFrom } from './testing/settings';

const BILBAO = ['bilbobus', 'metro-bilbao', 'euskotren', 'bizkaibus'].map((id) => `bilbao/${id}.zip`);
const asPublished = async (path) => compile(await readGtfs(realFeed(path)));

describe.skipIf(lacksRealFeeds(...BILBAO))('real feeds: the bilbao edition', () => {
  let city;
  let network;
  beforeAll(async () => {
    city = await loadCity(
      await settingsFrom(['--offline', '--feeds', realFeed('bilbao'), '--mirror', 'http://127.0.0.1']),
      { log: () => undefined },
    );
    network = city.network;
  });
  const departuresOf = (line, stop, time) =>
    board(network, stop, time, { limit: 200 }).arrivals.filter((row) => row.lineCode === line);

  it('knows the next buses at Gran Vía 36', () => {
    const { arrivals } = board(network, '6114', '2025-03-12 08:00', { limit: 2 });
    expect(arrivals.map((row) => `${row.lineNumber} ${row.destination} ${clock(row.time)}`)).toEqual([
      '28 Altamira 08:00:02',
      '01 Arangoiti 08:02:36',
    ]);
  });

  it('rider case 12: finds real stops', () => {
    const { search } = indexStops(listStops(network).stops);
    expect(search('gran via 36')[0].stopCode).toBe('6114');
    expect(search('BEGONA')[0].name).toContain('Begoña');
    expect(search('avda')[0].name).toMatch(/^Av/);
  });

  it('has G4 leave at 03:00 on Sunday, and not at 01:00 on Friday', () => {
    const stops = network.stations.filter((_, index) =>
      network.visitsByStation[index].some((visit) => visit.position === 0),
    );
    const times = (time) => stops.flatMap(({ code }) => departuresOf('G4', code, time)).map((row) => row.time);
    expect(times('2025-03-16 02:50')).toContain('2025-03-16T02:00:00Z');
    expect(times('2025-03-14 00:30').filter((time) => time < '2025-03-14T12')).toEqual([]);
  });

  it('joins the 196 weekday twins of A3, 22 and 28', async () => {
    const { draft } = await readGtfs(realFeed('bilbao/bilbobus.zip'));
    const isCounted = ({ route, service }) =>
      ['A3', '22', '28'].includes(route.number) && runsOn(service, fromIsoDate('2025-03-12'));
    const boardings = (trip) => trip.calls.filter((call) => call.boards).length;
    const published = draft.trips.filter(isCounted).map((trip) => [trip, boardings(trip)]);
    reviseBilbobus(draft);
    const kept = new Set(draft.trips);
    expect(published.filter(([trip, before]) => !kept.has(trip) || boardings(trip) < before)).toHaveLength(196);
  });

  it('keeps Bilbobus’s own directions, which its live service speaks in', async () => {
    const { draft } = await readGtfs(realFeed('bilbao/bilbobus.zip'));
    const { trips } = city.plannedSources[0].ids;
    const turned = draft.trips.filter(
      ({ id, direction }) => trips.has(id) && network.patterns[trips.get(id).pattern].direction !== direction,
    );
    expect([...new Set(turned.map(({ route }) => route.number))]).toEqual([]);
  });

  it('says that 25 December has no timetable', () => {
    expect(board(network, '6114', '2024-12-25 09:00').notices).toContainEqual({
      kind: 'unpublished',
      day: '2024-12-25',
    });
  });

  it('shows no internal label, and no trip that takes a day', () => {
    expect(network.patterns.filter(({ destination }) => /PT-|Retirada|TEMP|^$/i.test(destination))).toEqual([]);
    expect(
      network.patterns.filter(({ profiles }) => profiles.some(({ arrivals }) => arrivals.at(-1) > 6 * 3600)),
    ).toEqual([]);
  });

  it('splits the metro into L1 and L2, each with two directions', () => {
    const { arrivals } = board(network, '2-8', '2026-06-20 12:00');
    expect(new Set(arrivals.map((row) => `${row.lineCode} ${row.lineDir}`))).toEqual(
      new Set(['2-L1 0', '2-L1 1', '2-L2 0', '2-L2 1']),
    );
  });

  it('codes the regional stops by their numbers, and drops lines that stay away', () => {
    expect(['3-2577', '4-2'].map((code) => network.stations[network.findStation(code)].name)).toEqual([
      'Zazpikaleak/Casco Viejo',
      'Santa Ana 2',
    ]);
    expect(['3-E1', '3-E2'].map((code) => network.findLine(code) !== undefined)).toEqual([true, false]);
  });

  it('skips the popular stop that the feed lacks', () => {
    expect(city.config.popularStops.map(({ stopCode }) => stopCode)).toEqual(['6203', '6114', '5105', '2108']);
  });
});

describe('real feeds: as published', () => {
  for (const [path, lastDay, trips] of [
    ['bilbao/bilbobus.zip', '2025-06-30', 3726],
    ['bilbao/bizkaibus.zip', '2026-01-05', 4150],
    ['barcelona/fgc.zip', '2025-12-31', 2025],
  ]) {
    it.skipIf(lacksRealFeeds(path))(`${path} carries ${trips} trips into a later Thursday`, async () => {
      const network = await asPublished(path);
      expect([
        toIsoDate(network.feeds[0].calendar.lastDay),
        network.serviceDay(0, fromIsoDate('2027-01-14')).runCount,
      ]).toEqual([lastDay, trips]);
    });
  }

  it.skipIf(lacksRealFeeds('madrid/metro-madrid.zip'))(
    'gives a board to each Madrid station with the code 33',
    async () => {
      const network = await asPublished('madrid/metro-madrid.zip');
      const sharing = network.stations.filter(({ postedCode }) => postedCode === '33');
      expect(sharing.map(({ name }) => name).join()).toMatch(/Banco de España.*Aeropuerto|Aeropuerto.*Banco de España/);
      for (const { code } of sharing) expect(rows(network, code, '2025-10-15 10:00').length).toBeGreaterThan(0);
    },
  );

  it.skipIf(lacksRealFeeds('madrid/metro-madrid.zip'))(
    'names Madrid’s entrances, and step-free its lifts',
    async () => {
      const gateway = await serve(['--edition', 'madrid', '--feeds', realFeed('madrid')]);
      const barcelo = { lat: 40.4266, lng: -3.7002 };
      const reinaVictoria = { lat: 40.4472, lng: -3.7052 };
      const [usual] = await ridesOf(gateway, reinaVictoria, barcelo);
      const [stepFree] = await ridesOf(gateway, barcelo, reinaVictoria, { stepFree: true });
      expect([usual, stepFree].map(({ stopDetails }) => stopDetails.departureStop.entrance)).toEqual([
        { name: expect.stringContaining('Reina Victoria'), accessible: 'unknown' },
        { name: expect.stringContaining('Ascensor'), accessible: 'yes' },
      ]);
    },
  );

  for (const [path, cause] of [
    ['other/cercanias-no-trips.zip', 'it has no trips'],
    ['other/emt-stops-and-routes-only.zip', 'it has no trips.txt, no stop_times.txt'],
  ]) {
    it.skipIf(lacksRealFeeds(path))(`refuses ${path}`, () => expect(readGtfs(realFeed(path))).rejects.toThrow(cause));
  }
});

describe('real feeds: live captures', () => {
  for (const [feed, capture, instant, liveRuns] of [
    // Of its 38 trips, 10 were measured over 90 s before, and 5 have no stop left but their last.
    ['barcelona/fgc.zip', 'live/fgc/trip-updates.pb', '2025-08-21T14:45:03Z', 23],
    ['other/caltrain.zip', 'live/caltrain/trip-updates.pb', '2023-11-08T01:05:34Z', 19],
  ]) {
    it.skipIf(lacksRealFeeds(feed, capture))(`${capture} gives live rows, and no run twice`, async () => {
      const gateway = await serve(['--gtfs', realFeed(feed), '--realtime', realFeed(capture)], fromIso(instant));
      const live = new Set();
      for (const [code] of (await gateway.get('/v1/lists/stops')).stops) {
        const { arrivals, liveState } = await gateway.board(encodeURIComponent(code), 'limit=30');
        expect([liveState, new Set(arrivals.map(({ runId }) => runId)).size]).toEqual(['ok', arrivals.length]);
        for (const { status, runId } of arrivals) if (status === 'live') live.add(runId);
      }
      expect(live.size).toBe(liveRuns);
    });
  }

  const bart = ['other/bart.zip', 'live/bart/trip-updates.pb'];
  it.skipIf(lacksRealFeeds(...bart))('BART’s added trips name no route, and are shown on a line', async () => {
    const [feed, capture] = bart.map(realFeed);
    const gateway = await serve(['--gtfs', feed, '--realtime', capture], fromIso('2019-08-07T17:45:45Z'));
    const added = async (stop) =>
      (await gateway.board(stop)).arrivals
        .filter(({ status, runId }) => status === 'live' && !runId)
        .map(({ lineNumber, destination }) => `${lineNumber} ${destination}`);
    expect([await added('SHAY'), await added('SBRN')]).toEqual([['Green Daly City'], ['Red Millbrae']]);
  });
});
