import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { generateVAPIDKeys } from 'web-push';
import { at } from '#transit/testing/tiny';
import { toIso } from '#transit/time/units';
import { tempDir } from '../testing/files';
import { gtfsFiles } from '../testing/gtfs';
import { realtimeMessage, siriAnswer } from '../testing/operators';
import { standInPushService } from '../testing/push-service';
import { lacksRedis, startRedis } from '../testing/redis';
import { gtfsFlags, operator, realtimeFlags, serve, siriFlags } from '../testing/serve';
import { pushServicesOf } from './push-services';

const files = gtfsFiles(['A 10:20, B 10:30, C 10:40', 'A 10:28, B 10:38, C 10:48', 'A 23:00, B 23:10, C 23:20']);
const LINE = { lineCode: '56', lineDir: 0, time: toIso(at('10:20')) };
/** The queue looks at the clock four times a second. */
const settled = () => delay(600);

async function pushService(answer) {
  const service = await standInPushService(answer);
  onTestFinished(service.close);
  const titles = () => service.pushes.map(({ message }) => message.title);
  return { ...service, titles, comes: (...wanted) => expect.poll(titles, { timeout: 10_000 }).toEqual(wanted) };
}

async function post({ url }, body, headers = {}) {
  const response = await fetch(`${url}/v1/reminders`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ stopCode: 'A', leadSeconds: 300, ...body }),
  });
  return { status: response.status, ...(await response.json()) };
}
const cancel = async ({ url }, id) => (await fetch(`${url}/v1/reminders/${id}`, { method: 'DELETE' })).status;
const firstRun = async (gateway) => (await gateway.board('A')).arrivals[0].runId;

async function setUp(flags = gtfsFlags(files), answer = undefined) {
  const service = await pushService(answer);
  const gateway = await serve(flags, '10:00', { env: service.env });
  return { service, gateway, remind: (body) => post(gateway, { subscription: service.subscription(), ...body }) };
}

it('comes once at its time, signed and encrypted, and opens its run', async () => {
  const { service, gateway, remind } = await setUp();
  const runId = await firstRun(gateway);
  const { status, id, time } = await remind({ runId });
  expect([status, time]).toEqual([201, LINE.time]);
  gateway.setClock('10:14');
  await settled();
  expect(service.pushes).toEqual([]);
  gateway.setClock('10:15');
  await service.comes('56 → Peña C sale en 5 min');

  const [{ headers, message }] = service.pushes;
  expect(message).toMatchObject({
    body: 'A las 10:20 en Peña A. Según el horario.',
    url: `/paradas/A/seguir?l=56&dir=0&time=${encodeURIComponent(time)}&run=${runId}`,
  });
  const { publicKey } = await gateway.get('/v1/reminders/key');
  expect(headers).toMatchObject({
    ttl: '300',
    urgency: 'high',
    authorization: expect.stringContaining(`k=${publicKey}`),
  });
  gateway.setClock('10:17');
  await settled();
  expect([service.pushes.length, await cancel(gateway, id)]).toEqual([1, 404]);
});

it('never comes after a cancel, or once the vehicle has left', async () => {
  const { service, gateway, remind } = await setUp();
  expect(await cancel(gateway, (await remind({ ...LINE, time: toIso(at('10:28')) })).id)).toBe(204);
  const { id } = await remind(LINE);
  gateway.setClock('10:24');
  await settled();
  expect([service.pushes, await cancel(gateway, id)]).toEqual([[], 404]);
});

it('moves with a delay, and says at once that a run is cancelled', async () => {
  const updates = [
    { trip: { tripId: 't1' }, delay: 180 },
    { trip: { tripId: 't2', scheduleRelationship: 'CANCELED' } },
  ];
  const service = await pushService();
  const flags = [...gtfsFlags(files), ...realtimeFlags(realtimeMessage(at('10:14'), updates))];
  const gateway = await serve(flags, '10:14', { env: service.env });
  for (const { runId } of (await gateway.board('A')).arrivals.slice(0, 2))
    await post(gateway, { subscription: service.subscription(), runId, lang: 'en-GB' });
  gateway.setClock('10:17');
  await service.comes('Cancelled: 56 → Peña C');
  await settled();
  expect(service.pushes).toHaveLength(1);
  gateway.setClock('10:18');
  await service.comes('Cancelled: 56 → Peña C', '56 → Peña C leaves in 5 min');
  expect(service.pushes[1].message.time).toBe(toIso(at('10:23')));
});

it('follows a predicted bus that has no run, even as it slips towards the next one’s time', async () => {
  let now = '10:00';
  let bus = '10:21';
  const source = await operator(() => siriAnswer(at(now), [{ time: at(bus) }]));
  const { service, gateway, remind } = await setUp(siriFlags(files, source.url));
  await expect.poll(() => gateway.rows('A')).toContain('10:21 live');
  await remind({ ...LINE, time: toIso(at('10:21')) });
  for ([now, bus] of [
    ['10:16', '10:24'],
    ['10:19', '10:27'],
  ]) {
    gateway.setClock(now);
    await settled();
  }
  expect(service.pushes).toEqual([]);
  gateway.setClock((now = '10:22'));
  await service.comes('56 → Peña C sale en 5 min');
  expect(service.pushes[0].message.body).toBe('A las 10:27 en Peña A. En directo.');
});

it('says so when its stop has left the timetable, and goes on repeating', async () => {
  const service = await pushService();
  const folder = ['--data-dir', tempDir(), '--network-id', 'city'];
  const start = (own, time) => serve([...gtfsFlags(own), ...folder], time, { env: service.env });
  const first = await start(files, '10:00');
  const { id } = await post(first, { subscription: service.subscription(), ...LINE, weekdays: [3] });
  await first.close();
  const second = await start(gtfsFiles(['B 10:30, C 10:40', 'B 10:38, C 10:48']), '10:15');
  await service.comes('56 no figura a esa hora');
  expect(await cancel(second, id)).toBe(204);
});

it('keeps one reminder for a request that is repeated with its id', async () => {
  const { gateway, remind } = await setUp();
  const id = 'a'.repeat(32);
  for (const leadSeconds of [300, 600])
    expect(await remind({ ...LINE, id, leadSeconds })).toMatchObject({ status: 201, id });
  expect([await cancel(gateway, id), await cancel(gateway, id)]).toEqual([204, 404]);
});

it('finds a run by its line and time when its id is from another timetable', async () => {
  const { remind } = await setUp();
  expect(await remind({ ...LINE, runId: 'outdated' })).toMatchObject({ status: 201, time: LINE.time });
});

it('repeats on its weekdays at the same time on the wall, and says when the departure does not run', async () => {
  const weekdaysOnly = gtfsFiles(['A 10:20, B 10:30'], { weekdays: '1111100' });
  const { service, gateway, remind } = await setUp(gtfsFlags(weekdaysOnly));
  const { id } = await remind({ ...LINE, time: '10:20', weekdays: [3, 6], purpose: 'walk' });
  const seen = [];
  // The clocks change on 28 March.
  for (const day of ['01-13', '01-14', '01-16', '03-31']) {
    for (const time of ['10:00', '10:15']) {
      gateway.setClock(`2027-${day} ${time}`);
      await settled();
    }
    seen.push(service.pushes.splice(0).map(({ message }) => `${message.title} ${message.time}`));
  }
  expect(seen).toEqual([
    ['Es hora de salir: 56 → Peña B 2027-01-13T09:20:00Z'],
    [],
    ['56 no figura a esa hora 2027-01-16T09:20:00Z'],
    ['Es hora de salir: 56 → Peña B 2027-03-31T08:20:00Z'],
  ]);
  expect(await cancel(gateway, id)).toBe(204);
});

it('warns by the clock of getting off, even at the end of the line', async () => {
  const { service, gateway, remind } = await setUp();
  await remind({ ...LINE, stopCode: 'C', time: toIso(at('10:40')), leadSeconds: 120, purpose: 'alight' });
  gateway.setClock('10:38');
  await service.comes('Prepárate para bajar en Peña C');
  expect(service.pushes[0].message.url).toBe('/viaje');
});

it.each([
  ['ends with its subscription', 410, 1, 404],
  ['follows no redirect', 307, 1, 204],
  ['is tried again after a failure', 503, 2, 204],
])('%s', async (_, status, tries, laterOne) => {
  const answers = [status];
  const { service, gateway, remind } = await setUp(undefined, () => answers.pop() ?? 201);
  await remind(LINE);
  const { id } = await remind({ ...LINE, time: toIso(at('23:00')) });
  for (const time of ['10:15', '10:16']) {
    gateway.setClock(time);
    await expect.poll(() => service.pushes).not.toEqual([]);
    await settled();
  }
  expect([service.pushes.map(({ path }) => path), await cancel(gateway, id)]).toEqual([
    Array(tries).fill('/phone'),
    laterOne,
  ]);
});

it('survives a restart with its keys, comes once, and leaves nothing in the file', async () => {
  const service = await pushService();
  const folder = tempDir();
  const start = (time) => serve([...gtfsFlags(files), '--data-dir', folder], time, { env: service.env });
  const first = await start('10:00');
  const key = await first.get('/v1/reminders/key');
  await post(first, { subscription: service.subscription(), ...LINE });
  await first.close();
  for (const time of ['10:16', '10:17']) {
    const gateway = await start(time);
    await service.comes('56 → Peña C sale en 4 min');
    await settled();
    expect([service.pushes.length, await gateway.get('/v1/reminders/key')]).toEqual([1, key]);
    await gateway.close();
  }
  for (const file of readdirSync(join(folder, 'reminders')))
    expect(readFileSync(join(folder, 'reminders', file), 'latin1')).not.toContain(service.url);
});

it.skipIf(lacksRedis)('is sent by one of two replicas, though the one that took it has gone', async () => {
  const service = await pushService();
  const env = { ...service.env, ...(await startRedis()).env };
  let startedAt = undefined;
  // Each reminder is due a second after this clock starts.
  const clock = () => at('10:15') - 1 + (Date.now() - (startedAt ?? Date.now())) / 1000;
  const [first, ...others] = await Promise.all([1, 2, 3].map(() => serve(gtfsFlags(files), '10:00', { env, clock })));
  const names = [...'abcdefgh'];
  const ids = [];
  for (const name of [...names, 'cancelled'])
    ids.push((await post(first, { subscription: service.subscription(name), ...LINE })).id);
  expect(await cancel(others[0], ids.at(-1))).toBe(204);
  await post(others[1], { subscription: service.subscription('a'), ...LINE, id: ids[0] });
  const keys = await Promise.all([first, ...others].map(async ({ get }) => (await get('/v1/reminders/key')).publicKey));
  await first.close();
  startedAt = Date.now();

  await service.comes(...names.map(() => '56 → Peña C sale en 5 min'));
  await settled();
  expect([service.pushes.map(({ path }) => path.slice(1)).sort(), new Set(keys).size]).toEqual([names, 1]);
  expect(await cancel(others[1], ids[0])).toBe(404);
});

it('refuses what it could never send, and names the cause', async () => {
  const { service, gateway, remind } = await setUp();
  const subscription = service.subscription();
  const refusals = [
    [
      { ...LINE, subscription: { ...subscription, endpoint: 'https://fcm.googleapis.com/x' } },
      400,
      /no such push service/,
    ],
    [{ ...LINE, subscription: { ...subscription, keys: { ...subscription.keys, p256dh: 'AAAA' } } }, 400, /P-256/],
    [{ lineCode: '56', lineDir: 0 }, 400, /^time: needed/],
    [{ ...LINE, time: '10:20' }, 400, /^time: expected an instant/],
    [{ ...LINE, weekdays: [0] }, 400, /^weekdays/],
    [{ runId: await firstRun(gateway), weekdays: [1] }, 400, /^lineCode: needed/],
    [{ ...LINE, leadSeconds: -1 }, 400, /^leadSeconds/],
    [{ ...LINE, stopCode: 'Z' }, 404, /no stop Z/],
    [{ runId: 'nothing' }, 404, /No run/],
    [{ ...LINE, time: toIso(at('15:00')) }, 404, /no such departure/],
    [{ ...LINE, time: toIso(at('2027-01-12 10:20')) }, 422, /already left/],
    [{ ...LINE, time: toIso(at('2027-03-12 10:20')) }, 422, /31 days/],
  ];
  for (const [body, status, message] of refusals)
    expect(await remind(body)).toMatchObject({ status, error: { message: expect.stringMatching(message) } });
});

it('limits the reminders of a subscription, and of an address', async () => {
  const { service, gateway, remind } = await setUp([
    ...gtfsFlags(files),
    '--rate-limit',
    '10',
    '--trust-proxy',
    'loopback',
  ]);
  const statuses = (await Promise.all(Array.from({ length: 51 }, () => remind(LINE)))).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(50).fill(201), 429]);
  const fromAfar = [];
  for (const name of 'abc') {
    const body = { subscription: service.subscription(name), ...LINE };
    fromAfar.push((await post(gateway, body, { 'x-forwarded-for': '192.0.2.1' })).status);
  }
  expect(fromAfar).toEqual([201, 201, 429]);
});

it('knows the browsers’ push services from addresses that look like them', () => {
  const { allows } = pushServicesOf({}, false);
  const known = [
    'fcm.googleapis.com',
    'updates.push.services.mozilla.com',
    'web.push.apple.com',
    'db5.notify.windows.com',
  ];
  const others = [
    'http://fcm.googleapis.com/x',
    'https://fcm.googleapis.com:8443/x',
    'https://fcm.googleapis.com.example.org/x',
    'https://fcm.googleapis.com@example.org/x',
    'https://a:b@fcm.googleapis.com/x',
    'https://notpush.apple.com/x',
    'fcm.googleapis.com',
  ];
  expect([known.every((host) => allows(`https://${host}/x`)), others.filter(allows)]).toEqual([true, []]);
  expect(pushServicesOf({}, true).canPush).toBe(false);
  expect(() => pushServicesOf({ YALLEGA_PUSH_ORIGINS: 'http://push.example.org' }, true)).toThrow(/only on loopback/);
});

it('signs with the keys that it is given, and refuses half a pair', async () => {
  const { publicKey, privateKey } = generateVAPIDKeys();
  const env = { YALLEGA_VAPID_PUBLIC_KEY: publicKey, YALLEGA_VAPID_PRIVATE_KEY: privateKey };
  const gateway = await serve(gtfsFlags(files), '10:00', { env });
  expect(await gateway.get('/v1/reminders/key')).toEqual({ publicKey, canPush: false });
  await expect(serve(gtfsFlags(files), '10:00', { env: { YALLEGA_VAPID_PUBLIC_KEY: publicKey } })).rejects.toThrow(
    /both halves/,
  );
});
