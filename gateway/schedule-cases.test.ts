// What the fields of GTFS Schedule mean to a rider, from the files to the answers.
import { describe, expect, it } from 'vitest';
import { indexEverything } from '#transit/search/everything';
import { told } from '#transit/testing/plans';
import { checkFeed } from './cli/check';
import { readGtfs } from './feeds/gtfs';
import { detailedFeed } from './testing/detailed-feed';
import { folderOf, tempDir } from './testing/files';
import { gtfsFiles } from './testing/gtfs';
import { lacksRealFeeds, realFeed } from './testing/real-feeds';
import { gtfsFlags, ridesOf, routesOf, serve } from './testing/serve';

const table = (...rows) => rows.flat().join('\n');
const detailed = (files) => serve(gtfsFlags({ ...detailedFeed(), ...files }), '09:50');

async function checked(path) {
  const lines = [];
  await checkFeed(path, { dataDir: tempDir(), log: (line) => lines.push(line) }, 0);
  return lines.join('\n');
}

const TRANSFERS =
  'from_stop_id,to_stop_id,from_route_id,to_route_id,from_trip_id,to_trip_id,transfer_type,min_transfer_time';
const PATHWAYS = 'from_stop_id,to_stop_id,pathway_mode,is_bidirectional,traversal_time,length';

/** Line 1 reaches platform B1 at 10:10. Line 2 leaves B2, 20 m away, at 10:10:30, 10:13, 10:25 and 10:40. */
async function connection({ transfers = [], pathways = [], places = [], ...preferences }) {
  const times = { now: '10:10:30', early: '10:13:00', late: '10:25:00', last: '10:40:00' };
  const gateway = await detailed({
    'stops.txt': table(detailedFeed()['stops.txt'], places),
    'trips.txt': table(
      'route_id,service_id,trip_id',
      'r1,s1,in',
      Object.keys(times).map((id) => `r2,s1,${id}`),
    ),
    'stop_times.txt': table(
      'trip_id,departure_time,stop_id,stop_sequence',
      'in,10:00:00,A,1\nin,10:10:00,B1,2',
      Object.entries(times).map(([id, time]) => `${id},${time},B2,1\n${id},${time.replace('10:', '11:')},C,2`),
    ),
    'transfers.txt': table(TRANSFERS, transfers),
    'pathways.txt': table(PATHWAYS, pathways),
  });
  const [route] = await routesOf(gateway, 'A', 'C', preferences);
  return route && /B (\S+) C/.exec(told(route))[1];
}

describe('case 19: transfers.txt', () => {
  it.each([
    ['no rule', [], '10:13'],
    ['a rule from route to route', ['B1,B2,r1,r2,,,2,600'], '10:25'],
    ['the same at the station', ['B,B,r1,r2,,,2,600'], '10:25'],
    ['a rule for the other way', ['B,B,r2,r1,,,2,600'], '10:13'],
    ['a rule for one route over the platforms’', ['B1,B2,,,,,2,1200', 'B,B,r1,,,,2,600'], '10:25'],
    ['a rule for two routes over one’s', ['B,B,r1,r2,,,2,600', 'B,B,,r2,,,3,'], '10:25'],
    ['a rule for one trip over two routes’', ['B,B,,,in,,2,1200', 'B,B,r1,r2,,,2,600'], '10:40'],
    ['a rule for a route and a trip over one trip’s', ['B,B,r1,,,late,2,60', 'B,B,,,in,,3,'], '10:25'],
    ['a timed transfer between two trips', ['B,B,,,in,now,1,', 'B,B,,r2,in,,2,600'], '10:10:30'],
    ['a forbidden trip', ['B,B,,,in,early,3,'], '10:25'],
    ['a recommended one where others are forbidden', ['B,B,,,,,3,', 'B,B,,,in,last,0,'], '10:40'],
    ['forbidden routes', ['B,B,r1,r2,,,3,'], undefined],
    ['an in-seat transfer where none may change', ['B,B,,,,,3,', ',,,,in,last,4,'], '10:40'],
  ])('%s', async (_, transfers, leaves) => {
    expect(await connection({ transfers })).toBe(leaves);
  });

  it('keeps riders on a train that divides, and puts them off where the feed says so', async () => {
    const files = (...transfers) => ({
      'trips.txt': table('route_id,service_id,trip_id,block_id', 'r1,s1,in,x', 'r1,s1,c,x', 'r2,s1,d,'),
      'stop_times.txt': table(
        'trip_id,departure_time,stop_id,stop_sequence',
        'in,10:00:00,A,1\nin,10:10:00,B1,2\nc,10:12:00,B1,1\nc,10:20:00,C,2\nd,10:14:00,B1,1\nd,10:30:00,D,2',
      ),
      'transfers.txt': table(TRANSFERS, transfers),
    });
    const stays = async (gateway, to, when) => (await ridesOf(gateway, 'A', to, { when })).at(1).staysOnBoard;
    const divides = await detailed(files(',,,,in,c,4,', ',,,,in,d,4,'));
    const empties = await detailed(files(',,,,in,c,5,'));
    for (const when of ['09:55', 'by 11:00']) {
      expect([await stays(divides, 'C', when), await stays(divides, 'D', when)]).toEqual([true, true]);
      expect(await stays(empties, 'C', when)).toBe(false);
    }
  });
});

describe('case 20: pathways.txt', () => {
  const places = ['N,,,,3,B,', 'E,Way in,43.2601,-2.85,2,B,', 'Z,Coach 1,43.26,-2.85,4,B1,'];

  it.each([
    ['a time', ['B1,B2,1,1,360,'], '10:25', '10:25'],
    ['a length', ['B1,B2,1,1,,800'], '10:25', '10:40'],
    ['times that add up, from a boarding area', ['Z,N,1,1,100,', 'B2,N,1,1,100,'], '10:25', '10:25'],
    ['stairs, and a slow lift', ['B1,B2,2,1,90,', 'B1,B2,5,1,1000,'], '10:13', '10:40'],
    ['only an escalator', ['B1,B2,4,0,90,'], '10:13', undefined],
    ['a short way back, and a long way there', ['B2,B1,1,0,30,', 'B1,B2,1,0,360,'], '10:25', '10:25'],
    ['no way there', ['B2,B1,1,0,30,'], undefined, undefined],
  ])('%s', async (_, pathways, usual, stepFree) => {
    expect([await connection({ pathways, places }), await connection({ pathways, places, stepFree: true })]).toEqual([
      usual,
      stepFree,
    ]);
  });

  it('takes the longer of a rule’s time and the pathways’', async () => {
    expect(await connection({ pathways: ['B1,B2,1,1,360,'], transfers: ['B,B,,,,,2,60'] })).toBe('10:25');
  });

  it('counts the way in from the street, and shows each way inside as a walk', async () => {
    const gateway = await detailed({ 'transfers.txt': TRANSFERS });
    const best = async (...question) => told((await routesOf(gateway, ...question))[0]);
    expect(await best('B', 'C', { when: '10:14' })).toBe('walk 4, 1: B 10:25 C 10:35');
    expect(await best('A', 'B')).toBe('1: A 10:00 B 10:10, walk 10');
    expect(await best('A', 'C')).toBe('1: A 10:00 B 10:10, walk 6, 1: B 10:17 C 10:27');
  });

  it('counts the lifts on a step-free trip, to the street or to the next platform', async () => {
    const gateway = await detailed({
      'stops.txt': table(detailedFeed()['stops.txt'], places),
      'pathways.txt': table(PATHWAYS, 'E,N,1,1,,', 'N,B1,5,1,,', 'N,B2,5,1,,', 'B1,B2,2,1,,'),
    });
    const lifts = async (from, to, stepFree) =>
      (await ridesOf(gateway, from, to, { stepFree })).flatMap(({ stopDetails: { departureStop, arrivalStop } }) => [
        departureStop.lifts,
        arrivalStop.lifts,
      ]);
    expect(await lifts('A', 'B', true)).toEqual([undefined, 1]);
    expect(await lifts('B', 'C', true)).toEqual([1, undefined]);
    expect(await lifts('A', 'C', true)).toEqual([undefined, undefined, 2, undefined]);
    expect(await lifts('A', 'B', false)).toEqual([undefined, undefined]);
  });

  it('knows that only stairs lead from the street to a platform', async () => {
    const gateway = await detailed({
      'stops.txt': table(detailedFeed()['stops.txt'], places),
      'pathways.txt': table(PATHWAYS, 'E,B1,5,1,,', 'E,B2,2,1,,'),
    });
    const [arriving, leaving] = await ridesOf(gateway, 'A', 'C');
    expect([arriving.stopDetails.arrivalStop.accessible, leaving.stopDetails.departureStop.accessible]).toEqual([
      'unknown',
      'no',
    ]);
  });
});

it('case 21: gives names in the language asked for, and finds either', async () => {
  const gateway = await detailed();
  const destinations = async (query) => (await gateway.board('B', query)).arrivals.map((row) => row.destination)[0];
  expect([
    await destinations('lang=eu'),
    await destinations('lang=EU-es'),
    await destinations('lang=en'),
    await destinations(''),
  ]).toEqual(['Portua', 'Portua', 'Puerto', 'Puerto']);
  expect(await gateway.get('/v1/stops/A/info?lang=eu')).toMatchObject({
    name: 'Plaza Barria',
    lines: [{ name: 'Kostaldea' }],
  });
  expect((await ridesOf(gateway, 'A', 'C', { languageCode: 'eu' }))[0]).toMatchObject({
    headsign: 'Geltokia',
    stopDetails: { departureStop: { name: 'Plaza Barria' }, arrivalStop: { name: 'Geltokia' } },
  });
  for (const [query, name] of [
    ['', 'Estación'],
    ['lang=eu', 'Geltokia'],
    ['lang=eu&type=1', 'Geltokia'],
  ]) {
    const { stops } = await gateway.get(`/v1/lists/stops?${query}`);
    const { search } = indexEverything({ stops }, (await gateway.get(`/v1/lists/lines?${query}`)).lines, []);
    expect(['estacion', 'geltokia'].map((typed) => search(typed, { limit: 5 })[0].stop.name)).toEqual([name, name]);
    expect(
      ['costa', 'kostaldea'].map((typed) => search(typed, { limit: 5 }).filter(({ line }) => line).length),
    ).toEqual([1, 1]);
  }
});

it('case 22: says what must be arranged, with the number to phone', async () => {
  const gateway = await detailed();
  expect((await gateway.board('A')).arrivals[0]).toMatchObject({ pickup: 'phone', phone: '944 000 111' });
  expect((await ridesOf(gateway, 'A', 'B'))[0]).toMatchObject({ pickup: 'phone', phone: '944 000 111' });
  expect((await ridesOf(gateway, 'C', 'D'))[0]).toMatchObject({ pickup: 'driver', dropOff: 'driver' });
  expect((await gateway.board('B')).arrivals[0].pickup).toBeUndefined();
});

it('case 23: gives a stop’s own time zone, and its clock time in a plan', async () => {
  const gateway = await detailed();
  expect([(await gateway.get('/v1/stops/D/info')).timeZone, (await gateway.get('/v1/stops/C/info')).timeZone]).toEqual([
    'Europe/Lisbon',
    undefined,
  ]);
  expect((await ridesOf(gateway, 'C', 'D'))[0]).toMatchObject({
    stopDetails: { arrivalTime: '2027-01-13T09:40:00Z' },
    localizedValues: {
      departureTime: { time: { text: '10:35' }, timeZone: 'Europe/Madrid' },
      arrivalTime: { time: { text: '09:40' }, timeZone: 'Europe/Lisbon' },
    },
  });
});

describe('case 24: several agencies', () => {
  const credited = async ({ get }) =>
    (await get('/v1/lists/lines')).lines.map((line) => `${line.lineCode} ${line.operator}`);

  it('makes two lines of one number, and keeps the network’s id', async () => {
    const gateway = await detailed();
    expect(await credited(gateway)).toEqual(['1 Sur', '1_norte Norte']);
    expect((await ridesOf(gateway, 'A', 'C')).map(({ transitLine }) => transitLine.agencies[0].name)).toEqual([
      'Norte',
      'Sur',
    ]);
    expect(await gateway.get('/v1/edition')).toMatchObject({ name: 'Sur', storageId: 'gtfs-norte' });
  });

  it('still finds lines by the codes that they had when told apart by name', async () => {
    const gateway = await detailed({ 'routes.txt': detailedFeed()['routes.txt'].replace('Monte,3', 'Monte,0') });
    const codeOf = async (former) => (await gateway.get(`/v1/lines/${former}`)).lineCode;
    expect([await codeOf('1_costa'), await codeOf('1_monte')]).toEqual(['1_norte', '1']);
  });

  it.skipIf(lacksRealFeeds('newport/buses.zip'))('real feeds: Newport', async () => {
    const lines = await credited(await serve(['--gtfs', realFeed('newport/buses.zip')]));
    expect(lines).toEqual(expect.arrayContaining(['1 Newport Bus', '50 Stagecoach South Wales', 'M10 Megabus']));
    expect(lines.filter((line) => line.startsWith('R1'))).toHaveLength(2);
  });
});

it('gives a trip’s number and wheelchair flag, and plans step-free without the trips that take none', async () => {
  const gateway = await detailed();
  const { arrivals } = await gateway.board('B');
  expect(arrivals.slice(0, 3).map((row) => `${row.tripNumber} ${row.accessible}`)).toEqual([
    '201 yes',
    '203 no',
    '205 yes',
  ]);
  const second = async (stepFree) => (await ridesOf(gateway, 'A', 'C', { stepFree }))[1].tripNumber;
  expect([await second(false), await second(true)]).toEqual(['203', '205']);
});

it('does not make a row approximate for timepoint=0, and says in a check what is not read', async () => {
  const files = gtfsFiles(['A 10:00, B 10:10']);
  files['stop_times.txt'] = files['stop_times.txt']
    .replace('stop_sequence', '$&,timepoint,continuous_pickup')
    .replace(/\d$/gm, '$&,0,1');
  files['levels.txt'] = 'level_id,level_index\nL,0';
  files['fare_rules.txt'] = 'fare_id\n';
  files['feed_info.txt'] = 'feed_publisher_name,feed_version,feed_end_date\nOpen Data,7,20271231';
  expect(await (await serve(gtfsFlags(files), '09:50')).rows('A')).toEqual(['10:00']);
  const report = await checked(folderOf(files));
  expect(report).toContain('Published by Open Data, version 7, until 2027-12-31');
  expect(report).toMatch(/Not read: levels.txt, timepoint in stop_times.txt$/);
});

it.each(['pathways.txt', 'translations.txt', 'feed_info.txt'])(
  'does without a faulty %s, and says so',
  async (file) => {
    expect(await checked(folderOf({ ...detailedFeed(), [file]: 'a,a\n1,2' }))).toContain(
      `file that cannot be read (${file}`,
    );
  },
);

it('lists a line with no trips apart', async () => {
  expect((await (await detailed()).get('/v1/lists/lines')).linesWithoutTimetable).toMatchObject([
    { lineNumber: '3', name: 'Obras' },
  ]);
});

it.each([
  ['areas', 'location_id', {}],
  ['areas, and no stops', 'location_id', { 'stops.txt': 'stop_id,stop_name,stop_lat,stop_lon' }],
  ['stops, in a window of time', 'stop_id', {}],
])('refuses a feed of flexible services only, with that reason: %s', async (_, column, files) => {
  const stopTimes = table(
    `trip_id,${column},stop_sequence,start_pickup_drop_off_window,end_pickup_drop_off_window`,
    't1,A,1,08:00:00,18:00:00\nt1,B,2,08:00:00,18:00:00',
  );
  const feed = folderOf({ ...gtfsFiles(['A 10:00, B 10:10']), 'stop_times.txt': stopTimes, ...files });
  await expect(readGtfs(feed)).rejects.toThrow('only flexible services');
});

describe('real feeds', () => {
  it.skipIf(lacksRealFeeds('porto/stcp.zip'))('Porto’s usual day is a weekday of the whole network', async () => {
    expect(await checked(realFeed('porto/stcp.zip'))).toContain('5,751 runs on a usual day');
  });

  it.skipIf(lacksRealFeeds('bilbao/metro-bilbao.zip'))('Metro Bilbao is carried forward in one season', async () => {
    const gateway = await serve(['--gtfs', realFeed('bilbao/metro-bilbao.zip')]);
    const [code] = (await gateway.get('/v1/lists/stops')).stops.find(([, name]) => name === 'Moyua');
    const atFive = async (day) =>
      (await gateway.board(code, `at=${day}T16:00:00Z&limit=100`)).arrivals.filter(({ time }) => time < `${day}T17`)
        .length;
    expect([await atFive('2027-01-11'), await atFive('2027-01-13')]).toEqual([24, 24]);
  });

  it.skipIf(lacksRealFeeds('madrid/metro-madrid.zip'))('Madrid’s line 3 is said to have no timetable', async () => {
    const { get, board } = await serve(['--edition', 'madrid', '--feeds', realFeed('madrid')]);
    const line3 = { linesWithoutTimetable: [{ lineNumber: '3' }] };
    expect(await get('/v1/lists/lines?type=2')).toMatchObject(line3);
    expect(await get('/v1/stops/2-12/info')).toMatchObject({ name: 'Sol', ...line3 });
    expect(await get('/v1/stops/2-47/info')).toMatchObject({ name: 'Lavapiés', mode: 'subway', lines: [], ...line3 });
    expect((await board('2-47')).notices).toMatchObject([{ kind: 'unpublished' }]);
  });
});
