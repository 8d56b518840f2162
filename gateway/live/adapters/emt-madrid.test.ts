import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fromIso } from '#transit/time/units';
import { editionFlags } from '../../testing/editions';
import { gtfsFiles } from '../../testing/gtfs';
import { lacksRealFeeds, realFeed } from '../../testing/real-feeds';
import { operator, serve } from '../../testing/serve';

const files = gtfsFiles(['A 10:20, B 10:30, C 10:40', 'C 10:25, B 10:35, A 10:45']);
files['trips.txt'] = files['trips.txt']
  .replace('t2,0', 't2,1')
  .replace('direction_id', 'direction_id,trip_headsign')
  .replace('t1,0', 't1,0,Plaza de Castilla')
  .replace('t2,1', 't2,1,Embajadores');
const KEYS = { YALLEGA_EMT_EMAIL: 'app@example.org', YALLEGA_EMT_PASSWORD: 'hunter22' };
const isLogin = ({ url }) => url.includes('/login/');
const login = (token) =>
  JSON.stringify({
    code: '01',
    description: `Token ${token}`,
    data: [{ accessToken: token, tokenSecExpiration: 86_399 }],
  });
const bus = (destination, estimateArrive, DistanceBus = 400) => ({
  line: '56',
  destination,
  bus: estimateArrive,
  estimateArrive,
  DistanceBus,
});
const arrivals = (...Arrive) => JSON.stringify({ code: '00', data: [{ Arrive }] });

async function emt(answer, { env = KEYS, time = '10:00', logIn = (count) => login(`token-${count}`) } = {}) {
  const service = await operator((request) =>
    isLogin(request) ? logIn(service.requests.filter(isLogin).length) : answer(request),
  );
  const gateway = await serve(editionFlags('madridBus', 'emt', files, { 'emt-arrivals': service.url }), time, { env });
  const settled = async (stop) => {
    await expect.poll(async () => (await gateway.board(stop)).liveState).not.toBe('pending');
    return gateway.board(stop);
  };
  return {
    ...gateway,
    settled,
    requests: service.requests,
    problem: async () => (await gateway.admin()).liveSources[0].error,
  };
}

it('logs in once, and tells each bus’s direction from its sign', async () => {
  const gateway = await emt(() =>
    arrivals(bus('PLAZA CASTILLA', 1920), bus('EMBAJADORES', 2220, -5), bus('EMBAJADORES', 999_999)),
  );
  const [{ arrivals: rows }] = await Promise.all(['B', 'A'].map(gateway.settled));
  expect(await gateway.rows('B')).toEqual(['10:32 live', '10:37 live']);
  expect(rows.slice(0, 2).map((row) => [row.lineDir, row.destination, row.distanceMeters])).toEqual([
    [0, 'Plaza de Castilla', 400],
    [1, 'Embajadores', undefined],
  ]);
  expect(gateway.requests.filter(isLogin)).toMatchObject([
    { headers: { email: 'app@example.org', password: 'hunter22' } },
  ]);
  expect(gateway.requests).toContainEqual(
    expect.objectContaining({
      url: '/v2/transport/busemtmad/stops/B/arrives/',
      headers: expect.objectContaining({ accesstoken: 'token-1' }),
    }),
  );
});

it.each([401, '{"code":"80","data":[]}'])('logs in again when its token is refused with %s', async (refusal) => {
  const env = { YALLEGA_EMT_CLIENT_ID: 'client', YALLEGA_EMT_PASSKEY: 'pass' };
  const gateway = await emt(({ headers }) => (headers.accesstoken === 'token-1' ? refusal : arrivals(bus('', 1320))), {
    env,
  });
  await gateway.settled('A');
  expect([await gateway.rows('A'), gateway.requests[0].headers['x-clientid']]).toEqual([['10:22 live'], 'client']);
});

it.each([
  ['it refuses our keys (code 84)', { logIn: () => '{"code":"84","description":"secret-token"}' }, 1],
  ['it says that our daily quota is spent', {}, 2],
])('shows the timetable and leaves EMT alone when %s', async (cause, options, requests) => {
  const gateway = await emt(() => '{"code":"98","data":[]}', options);
  await gateway.settled('A');
  gateway.setClock('10:10');
  await gateway.settled('B');
  expect([await gateway.rows('A'), await gateway.problem(), gateway.requests.length]).toEqual([
    ['10:20'],
    cause,
    requests,
  ]);
  expect(gateway.log.join()).not.toMatch(/secret-token|token-1|hunter22/);
});

it('names a missing key once, and runs on timetables', async () => {
  const gateway = await emt(() => 500, { env: { YALLEGA_EMT_EMAIL: 'app@example.org' } });
  await gateway.refresh();
  expect([await gateway.rows('A'), (await gateway.board('A')).liveState, gateway.requests]).toEqual([
    ['10:20'],
    'none',
    [],
  ]);
  expect(gateway.log.filter((line) => line.includes('YALLEGA_EMT_PASSWORD'))).toHaveLength(1);
});

describe.skipIf(lacksRealFeeds('live/emt/arrivals.json'))('real feeds: EMT’s samples', () => {
  const sample = (name) => readFileSync(realFeed(`live/emt/${name}.json`));

  it('are read on Madrid’s clock, and an unknown stop costs no other its answer', async () => {
    const gateway = await emt(({ url }) => sample(url.includes('/A/') ? 'unknown-stop' : 'arrivals'), {
      time: fromIso('2023-07-10T17:29:25Z'),
    });
    expect((await gateway.settled('A')).liveState).toBe('down');
    expect((await gateway.settled('B')).arrivals[0]).toMatchObject({
      lineNumber: '27',
      destination: 'Plaza Castilla',
      time: '2023-07-10T17:29:32Z',
      status: 'live',
      distanceMeters: 25,
    });
    expect(gateway.requests.filter(isLogin)).toHaveLength(1);
  });

  it('say when the quota is spent', async () => {
    const gateway = await emt(() => sample('quota-spent'));
    await gateway.settled('A');
    expect(await gateway.problem()).toContain('quota is spent');
  });
});
