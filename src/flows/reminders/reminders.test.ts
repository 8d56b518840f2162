import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { phoneWith, planned } from '#machines/ride/testing/rider';
import { changeFavourites } from '#store/favourites/slice';
import { newTrip } from '#store/favourites/trips';
import { endSignIn } from '#store/sign-out';
import { reminderCancelled, reminderSet } from '#store/slices/reminders';
import { rideEnded, rideStarted } from '#store/slices/ride';
import { createDevice } from '#store/testing/device';
import { exportTrace } from '#store/trace/files';
import { maskTrace } from '#store/trace/mask';
import { replay } from '#store/trace/replay';
import { at, clock, tiny } from '#transit/testing/tiny';
import { DAY, HOUR, toIso, weekdayOf } from '#transit/time/units';
import { startI18n } from '../../i18n';
import { callHost, hasHost } from '../../platform/bridge';
import { notificationPermission, raiseAlarm, scheduleAlarm } from '../../platform/notifications';
import { pushObstacle, subscribe } from '../../platform/push';
import { startReminders } from '../reminders';
import { StandbyPushes } from '../ride/pushes';
import { sightingOf } from './rules';

vi.mock('../../platform/bridge');
vi.mock('../../platform/notifications');
vi.mock('../../platform/push');
vi.mock('../../platform/wake-lock');
vi.mock('../../ui/notify');
vi.mock('../../ui/sheets', () => ({ closeSheets: () => undefined }));
vi.mock('../ride/turns', () => ({ takingTurns: () => () => true }));

const timeZone = 'Europe/Madrid';
const line = { lineCode: '56', lineNumber: '56', color: '#000', textColor: '#fff', lineDir: 0, destination: 'Atxuri' };
const once = {
  reminderId: 'the-reminder',
  stopCode: 'A',
  stopName: 'Moyua',
  timeZone,
  ...line,
  runId: 'first',
  time: at('10:20'),
  leadSeconds: 300,
  purpose: 'board',
};
const today = weekdayOf(Math.floor(at('12:00') / DAY)) + 1;
const weekly = {
  ...once,
  runId: undefined,
  repeat: { weekdays: [today, today + 1], clock: 10 * HOUR + 1200, due: at('10:20') },
};
const now = () => Date.now() / 1000;
const row = (time, fields) => ({ ...line, time: toIso(at(time)), status: 'scheduled', ...fields });
const live = (time, fields) =>
  row(time, { status: 'live', report: { measuredAt: toIso(now()), liveSeconds: 90 }, ...fields });
let device, store, gateway, wrapper, told;

async function fetch(input, init) {
  const request = new Request(input, init);
  const { pathname } = new URL(request.url);
  if (gateway.isDown) throw new TypeError('Failed to fetch');
  if (pathname.endsWith('/arrivals')) return Response.json({ arrivals: gateway.rows() });
  if (pathname.endsWith('/key')) return Response.json({ publicKey: gateway.key, canPush: gateway.canPush });
  if (request.method === 'DELETE')
    return new Response(null, { status: gateway.held.delete(pathname.split('/').at(-1)) ? 204 : 404 });
  if (gateway.refusal) return Response.json({}, { status: gateway.refusal });
  const { id, ...body } = await request.json();
  gateway.count++;
  gateway.held.set(id, body);
  if (gateway.losesAnswers) throw new TypeError('Failed to fetch');
  return Response.json({ id }, { status: 201 });
}

/** Closes the page, and opens it again at this instant. */
async function open(instant) {
  vi.clearAllTimers();
  vi.setSystemTime(instant * 1000);
  store = await device.openTab({ fetch, now });
  startReminders(store, { languages: ['es'], timeZone });
  await pass(2);
}
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
const until = (time) => pass(at(time) - now());
const act = (action) => [store.dispatch(action), pass(2)][1];
const list = () => store.getState().reminders.list;
const held = () => [...gateway.held.values()];

beforeEach(async () => {
  await startI18n('es');
  vi.useFakeTimers({
    toFake: ['Date', 'setInterval', 'clearInterval', 'setTimeout', 'clearTimeout'],
    shouldAdvanceTime: true,
  });
  vi.resetAllMocks();
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('document', new EventTarget());
  gateway = { key: 'one', canPush: true, held: new Map(), count: 0, rows: () => [row('10:20', { runId: 'first' })] };
  wrapper = new Map();
  told = [];
  notificationPermission.mockResolvedValue('granted');
  subscribe.mockImplementation(async (key) => ({ endpoint: `https://push.example.org/${key}`, keys: {} }));
  raiseAlarm.mockImplementation(({ title }) => told.push(`${clock(toIso(now())).slice(0, 5)} ${title}`));
  scheduleAlarm.mockImplementation(async ({ tag }, delay) => wrapper.set(tag, Math.round(now() + delay)));
  callHost.mockImplementation(async (_, { tag }) => wrapper.delete(tag));
  device = createDevice();
  await open(at('10:12'));
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

describe('by push', () => {
  it('is handed over once, is not repeated by the page, and leaves the list with its vehicle', async () => {
    await act(reminderSet(once));
    await open(at('10:14'));
    await until('10:22');
    expect(held()).toMatchObject([{ stopCode: 'A', runId: 'first', leadSeconds: 300, lang: 'es' }]);
    expect([told, list()]).toEqual([[], []]);
  });

  it('is set, and cancelled, once the signal is back, even after a restart', async () => {
    gateway.isDown = true;
    await act(reminderSet(once));
    expect(list()).toMatchObject([{ obstacle: 'offline' }]);
    gateway.isDown = false;
    await pass(30);
    gateway.isDown = true;
    await act(reminderCancelled(once));
    expect([list().length, held().length]).toEqual([0, 1]);
    gateway.isDown = false;
    await open(at('10:14'));
    expect([held(), store.getState().reminders.released]).toEqual([[], []]);
  });

  it('is taken back if it was cancelled on its way', async () => {
    const { set } = Map.prototype;
    gateway.held.set = (...entry) => [store.dispatch(reminderCancelled(once)), set.apply(gateway.held, entry)];
    await act(reminderSet(once));
    expect([gateway.count, held()]).toEqual([1, []]);
  });

  it('is held once, and can be cancelled, though the gateway’s answers are lost', async () => {
    gateway.losesAnswers = true;
    await act(reminderSet(weekly));
    await open(at('10:13'));
    expect([gateway.count > 1, held().length]).toEqual([true, 1]);
    await act(reminderCancelled(weekly));
    expect(held()).toEqual([]);
  });

  it('is set again for a new key, from its next day on', async () => {
    await act(reminderSet(weekly));
    gateway.key = 'two';
    await open(at('18:00'));
    await pass(5);
    expect(held()).toMatchObject([
      {
        subscription: { endpoint: 'https://push.example.org/two' },
        weekdays: weekly.repeat.weekdays,
        time: toIso(at('10:20') + DAY),
      },
    ]);
  });

  it('is given by the page, under the push’s tag, if the signal is lost', async () => {
    await act(reminderSet(once));
    gateway.isDown = true;
    await until('10:16');
    expect(raiseAlarm.mock.calls).toMatchObject([[{ tag: [...gateway.held.keys()][0], isQuietIfShown: true }, {}]]);
  });

  it('ends with its saved trip, and with the sign-in', async () => {
    const options = {
      avoidedModes: [],
      stepFree: false,
      preference: null,
      walkKmPerHour: null,
      longestWalkMeters: null,
    };
    const trip = {
      ...newTrip('here', { placeId: 'stop:B', mainText: 'B', lat: 1, lng: 1 }, options, 'morning'),
      favName: 'B',
    };
    await act(changeFavourites({ list: 'tripFavs', type: 'add', item: trip }));
    await act(reminderSet({ ...weekly, reminderId: 'of-the-trip', tripId: trip.tripId }));
    await act(reminderSet(once));
    expect(held()).toHaveLength(2);
    await act(changeFavourites({ list: 'tripFavs', type: 'remove', id: trip.tripId }));
    expect(held()).toMatchObject([{ runId: 'first' }]);
    await act(endSignIn({ keepsUnsent: false }));
    expect([held(), list()]).toEqual([[], []]);
    expect(device.stored['yallega:city:reminders']).not.toMatch(/Moyua|push\.example/);
  });

  it('leaves no id or subscription in a masked trace, which still replays', async () => {
    await act(reminderSet(once));
    const trace = maskTrace(JSON.parse(JSON.stringify(exportTrace(store, {}))));
    expect(JSON.stringify(trace)).not.toMatch(/push\.example|the-reminder/);
    expect(JSON.stringify(trace)).not.toContain([...gateway.held.keys()][0]);
    expect(replay(trace).moments.at(-1).state.reminders.list).toMatchObject([
      { hold: { pushId: expect.stringMatching(/^masked/) } },
    ]);
  });
});

describe('by the open page', () => {
  it('keeps to a predicted bus that drops off the list for a while', async () => {
    gateway.canPush = false;
    const both = () => [live('10:20'), live('10:30')];
    gateway.rows = both;
    await act(reminderSet({ ...once, runId: undefined }));
    gateway.rows = () => [live('10:30')];
    await until('10:13');
    gateway.rows = both;
    await until('10:16');
    expect(told).toEqual(['10:15 56 → Atxuri sale en 5 min']);
  });

  it.each([
    ['install', () => pushObstacle.mockReturnValue('install')],
    ['denied', () => notificationPermission.mockResolvedValue('denied')],
    ['unsupported', () => subscribe.mockRejectedValue(new Error('AbortError'))],
    ['noPush', () => (gateway.canPush = false)],
    ['tooMany', () => (gateway.refusal = 429)],
    ['refused', () => (gateway.refusal = 400)],
  ])('says why (%s), and warns once, following the delay', async (obstacle, arrange) => {
    arrange();
    gateway.rows = () => [live('10:21', { runId: 'first' })];
    await act(reminderSet(once));
    expect(list()).toMatchObject([{ obstacle }]);
    await until('10:17');
    expect(told).toEqual(['10:16 56 → Atxuri sale en 5 min']);
  });

  it('tells of a cancellation at once', async () => {
    gateway.canPush = false;
    gateway.rows = () => [live('10:20', { runId: 'first', status: 'cancelled' })];
    await act(reminderSet(once));
    await until('10:16');
    expect(told).toEqual(['10:12 Cancelado: 56 → Atxuri']);
  });

  it('says nothing of a bus with no id that left while it was closed', async () => {
    gateway.canPush = false;
    gateway.rows = () => [live('10:20'), live('10:28')];
    await act(reminderSet({ ...once, runId: undefined }));
    gateway.rows = () => [live('10:28')];
    await open(at('10:24'));
    await pass(5);
    expect([told, list()]).toEqual([[], []]);
  });
});

describe('by a wrapper', () => {
  beforeEach(() => void hasHost.mockReturnValue(true));

  it('moves with a delay, is not given again by the page, and never reaches the gateway', async () => {
    await act(reminderSet(once));
    expect([...wrapper.values()]).toEqual([at('10:15')]);
    gateway.rows = () => [live('10:23', { runId: 'first' })];
    await pass(25);
    expect([...wrapper.values()]).toEqual([at('10:18')]);
    gateway.rows = () => [live('10:30', { runId: 'first' })];
    await open(at('10:19'));
    expect([[...wrapper.values()], told, held()]).toEqual([[at('10:18')], [], []]);
  });

  it('holds a week of one that repeats, and gives up those to come at a cancel', async () => {
    await act(reminderSet(weekly));
    expect([...wrapper.values()]).toEqual([at('10:15'), at('10:15') + DAY]);
    wrapper.clear();
    await open(at('10:16') + DAY);
    expect([[...wrapper.values()], told]).toEqual([[at('10:15') + 7 * DAY, at('10:15') + 8 * DAY], []]);
    await act(reminderCancelled(weekly));
    expect(wrapper.size).toBe(0);
  });
});

it.each([
  [
    'its run, however late',
    once,
    () => [live('10:20', { runId: 'other' }), live('10:50', { runId: 'first' })],
    '10:50 due',
  ],
  ['the prediction that stands in for its run', once, () => [live('10:14'), live('10:23'), live('10:33')], '10:23 due'],
  [
    'its late time while the source is silent',
    { ...once, time: at('10:26') },
    () => [row('10:20', { runId: 'first' })],
    '10:26 due',
  ],
  [
    'its last time if it has no id and is not listed',
    { ...once, runId: undefined },
    () => [row('10:25', { runId: 'other' })],
    '10:20 due',
  ],
  [
    'the day’s own run, not a late one before it',
    weekly,
    () => [live('10:20', { runId: 'other' }), live('10:27', { runId: 'own', scheduledTime: toIso(at('10:20')) })],
    '10:27 due',
  ],
  [
    'the run that was due at its time, if a plan named none',
    { ...once, runId: undefined },
    () => [live('10:24', { runId: 'own', scheduledTime: toIso(at('10:20')) })],
    '10:24 due',
  ],
  ['nothing on a holiday', weekly, () => [row('11:00', { runId: 'other' })], '10:20 missing'],
])('a reminder goes by %s', (_, reminder, rows, expected) => {
  const { time, status } = sightingOf(reminder, rows(), now());
  expect(`${clock(toIso(time))} ${status}`).toBe(expected);
});

it('holds a ride’s warnings to get off while its page is hidden, and gives none twice', async () => {
  const network = tiny([
    'A 10:10, B 10:12, C 10:14, D 10:16, E 10:18',
    { line: '2', calls: 'E 10:21, F 10:23, G 10:25, H 10:27' },
  ]);
  const { ride, guide } = phoneWith(planned(network, 'stop:A', 'stop:H', '10:05'));
  const pushes = new StandbyPushes(store, timeZone);
  store.dispatch(rideStarted(ride));
  async function set(isHidden, lag = 0) {
    pushes.set(now(), isHidden, { ride, outlook: { ...guide.outlookFor(ride), lag } });
    await pass(1);
    return held()
      .map(
        ({ purpose, stopCode, time, leadSeconds }) =>
          `${purpose} ${stopCode} ${clock(toIso(Date.parse(time) / 1000 - leadSeconds))}`,
      )
      .sort();
  }
  const both = ['alight E 10:16:15', 'alight H 10:25:15'];
  expect([await set(true), await set(false), await set(true, 60), await set(true)]).toEqual([
    both,
    [],
    ['alight E 10:17:15', both[1]],
    both,
  ]);

  const alarm = { tag: 'own' };
  await pass(at('10:16') + 20 - now());
  expect(pushes.takeOver(alarm, ride.legs[0], now(), false)).toBeUndefined();
  expect(pushes.takeOver(alarm, ride.legs[1], now(), true)).toMatchObject({
    tag: expect.toBeOneOf([...gateway.held.keys()]),
    isQuietIfShown: true,
  });
  await set(true);
  await act(rideEnded());
  expect([held(), told]).toEqual([[], []]);
});
