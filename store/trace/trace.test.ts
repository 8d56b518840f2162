import { ActionCreators, instrument } from '@redux-devtools/instrument';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { decodePath, encodePath } from '#transit/catalog/shapes/polyline';
import { api } from '../api';
import { cloudConfirmed, signedIn } from '../favourites/account';
import { NO_FAVOURITES } from '../favourites/changes';
import { changeFavourites, selectFavourites } from '../favourites/slice';
import { newTrip } from '../favourites/trips';
import { defaultsOf } from '../persistence/format';
import { plannerFormat } from '../slices/planner';
import { purchaseReceived, purchaseSettled } from '../slices/premium';
import { machineStepped, navigated } from '../slices/trace';
import { createDevice } from '../testing/device';
import { exportTrace, readTrace } from './files';
import { ACTIONS_KEPT } from './journal';
import { maskTrace } from './mask';
import { replay } from './replay';

// Redux Toolkit looks for the extension as it loads. This is the extension's own engine, without its window.
const devTools = vi.hoisted(() => {
  const hooks = {};
  globalThis.window = {
    addEventListener: () => undefined,
    __REDUX_DEVTOOLS_EXTENSION_COMPOSE__:
      (options) =>
      (...enhancers) =>
      (createStore) =>
        enhancers.reduceRight((inner, enhance) => enhance(inner), hooks.instrument(undefined, options)(createStore)),
  };
  return hooks;
});
devTools.instrument = (monitor, { maxAge }) => instrument(monitor, { maxAge });

const HOME = 'geo:43.25731,-2.92412:Calle Ercilla 3';
const user = { uid: 'uid-of-miren', displayName: 'Miren Etxe', email: 'miren@example.org', providerData: [] };
const save = (stopCode, name = stopCode) =>
  changeFavourites({ list: 'stopFavs', type: 'add', item: { stopCode, name, lat: 43.26123, lng: -2.93456 } });

async function openApp(device = createDevice()) {
  const requests = [];
  let now = 1000;
  async function fetch({ url }) {
    requests.push(url);
    const address = { placeId: HOME, mainText: 'Calle Ercilla 3', secondaryText: '', lat: 43.25731, lng: -2.92412 };
    return Response.json(url.includes('places') ? { places: [address] } : { name: 'Moyua', lat: 43.26123 });
  }
  return { device, requests, store: await device.openTab({ fetch, now: () => now++ }) };
}

/** A visit that touches everything private, with a write by another tab in the middle. */
async function visited() {
  const app = await openApp();
  const { dispatch } = app.store;
  dispatch(save('1', 'Casa de Miren'));
  (await app.device.openTab()).dispatch(save('2'));
  dispatch(changeFavourites({ list: 'stopFavs', type: 'rename', id: '2', name: 'Su clínica' }));
  dispatch(navigated('/buscar?q=Ercilla+3'));
  await dispatch(api.endpoints.addresses.initiate('Ercilla 3'));
  await dispatch(api.endpoints.stopInfo.initiate('1'));
  dispatch(machineStepped({ machine: 'auth', event: 'X', to: 'a', context: { offeredEmail: user.email } }));
  dispatch(signedIn({ user, queueId: 'queue-id' }));
  dispatch(cloudConfirmed({ uid: user.uid, favourites: NO_FAVOURITES, changeIds: [] }));
  for (const placeId of [HOME, 'geo:43.25732,-2.92412:Calle Ercilla 3', 'geo:43.25733,-2.92412']) {
    dispatch(changeFavourites({ list: 'placeFavs', type: 'add', item: { placeId, favName: 'Miren', lat: 43.25731 } }));
  }
  dispatch(changeFavourites({ list: 'placeFavs', type: 'remove', id: HOME }));
  const home = { placeId: HOME, mainText: 'Calle Ercilla 3', lat: 43.25731, lng: -2.92412, role: 'home' };
  const clinic = { placeId: 'geo:43.25799,-2.92499:Clínica', mainText: 'Clínica', lat: 43.25799, lng: -2.92499 };
  const trip = { ...newTrip(clinic, home, defaultsOf(plannerFormat), 'morning'), favName: 'Miren' };
  dispatch(changeFavourites({ list: 'tripFavs', type: 'add', item: trip }));
  dispatch(changeFavourites({ list: 'tripFavs', type: 'rename', id: trip.tripId, name: 'A la clínica' }));
  dispatch(changeFavourites({ list: 'tripFavs', type: 'reverse', id: trip.tripId, fromId: HOME }));
  dispatch(
    navigated(`/ajustes/cuenta?postLoginRedirectUrl=${encodeURIComponent(`/mapa?p=${encodeURIComponent(HOME)}`)}`),
  );
  return app;
}

describe('our trace', () => {
  it('holds no identity, alias, address or exact position, and still replays to its own last state', async () => {
    const text = JSON.stringify(exportTrace((await visited()).store, {}));
    expect(text).not.toMatch(/miren|clínica|ercilla|queue-id|43\.257|2\.924/i);
    const { moments, check } = replay(readTrace(text));
    const { state } = moments.at(-1);
    expect(check).toEqual({ verdict: 'same' });
    expect(selectFavourites(state).placeFavs).toHaveLength(2);
    expect(selectFavourites(state).tripFavs).toMatchObject([{ from: { role: 'home' } }]);
    expect(state.favourites.stopFavs[0]).toMatchObject({ stopCode: '1', lat: 43.26123 });
    expect(state.api.queries['stopInfo("1")'].data).toEqual({ name: 'Moyua', lat: 43.26123 });
  });

  it('masks a purchase’s token and a rider’s id wherever they turn up, and no state named token', async () => {
    const { store } = await visited();
    const token = 'play-purchase-token';
    const to = { signedIn: { token: 'fresh' } };
    store.dispatch(purchaseReceived({ kind: 'lifetime', productId: 'premium_forever', token }));
    const context = { problem: `${token} is not for ${user.uid}`, buyer: user.uid };
    store.dispatch(machineStepped({ machine: 'auth', event: 'done', from: to, to, context }));
    store.dispatch(purchaseSettled({ token }));
    const trace = exportTrace(store, {});
    expect(JSON.stringify(trace)).not.toMatch(/play-purchase|miren/);
    expect(trace.end.trace.machines.auth.at(-1)).toMatchObject({ from: to, to });
    expect(replay(trace).check).toEqual({ verdict: 'same' });
  });

  it.each([
    ['/paradas/1/seguir?run=5zhl28.20522.36000.0', '/paradas/1/seguir?run=5zhl28.20522.36000.0'],
    ['/mapa?sc=12.3456', '/mapa?sc=12.3456'],
    ['/mapa?at=43.257', '/mapa?at=43.26001'],
  ])('tells a code from a position in %s', (location, masked) => {
    const start = { location, stop: { stopCode: '12.3456' } };
    expect(maskTrace({ start, actions: [] }).start).toEqual({ ...start, location: masked });
  });

  it('replays when it is exported during time travel', async () => {
    const { store } = await visited();
    store.liftedStore.dispatch(ActionCreators.jumpToState(store.liftedStore.getState().currentStateIndex - 3));
    expect(replay(exportTrace(store, {})).check).toEqual({ verdict: 'same' });
  });

  it('blurs a plan’s walks and ends, and leaves its rides', () => {
    const polyline = { encodedPolyline: encodePath([{ lat: 43.25731, lng: -2.92412 }]) };
    const startLocation = { latLng: { latitude: 43.25731, longitude: '-2.92412' } };
    const steps = ['WALK', 'TRANSIT'].map((travelMode) => ({ travelMode, polyline, startLocation }));
    const [walk, ride] = maskTrace({ start: { steps }, actions: [] }).start.steps;
    expect(decodePath(walk.polyline.encodedPolyline)).toEqual([{ lat: 43.26, lng: -2.92 }]);
    expect(walk.startLocation.latLng).toEqual({ latitude: 43.26001, longitude: '-2.91999' });
    expect(ride).toEqual(steps[1]);
  });

  it('hides the streets of walks, in a plan and in a ride, and the addresses that were asked for and found', () => {
    const point = { lat: 43.25731, lng: -2.92412 };
    const turns = [{ maneuver: 'DEPART', name: 'Calle Secreta', by: 'lift', ...point }];
    const way = { encodedPolyline: encodePath([point]), turns };
    const results = [
      {
        kind: 'address',
        name: 'Calle Secreta 4',
        detail: 'Barrio Secreto',
        placeId: 'geo:43.25731,-2.92412:Calle Secreta 4',
      },
    ];
    const search = { endpointName: 'search', originalArgs: { q: 'secreta 4' }, data: { results } };
    const start = { step: { turns }, lastWalk: { way }, queries: { 'search({"q":"secreta 4"})': search } };
    const masked = maskTrace({ start, actions: [] }).start;
    expect(JSON.stringify(masked)).not.toMatch(/secret|25731|92412/i);
    expect(decodePath(masked.lastWalk.way.encodedPolyline)).toEqual([{ lat: 43.26, lng: -2.92 }]);
    expect(masked.step.turns[0]).toMatchObject({ maneuver: 'DEPART', by: 'lift' });
    const [[key, { originalArgs }]] = Object.entries(masked.queries);
    expect(key).toBe(`search(${JSON.stringify(originalArgs)})`);
  });

  it('leaves a line’s vehicles where they were reported', () => {
    const query = { endpointName: 'vehicles', originalArgs: 'A3', data: { vehicles: [{ lat: 43.25731 }] } };
    const start = { queries: { 'vehicles("A3")': query } };
    expect(maskTrace({ start, actions: [] }).start).toEqual(start);
  });

  it('starts later once there are more actions than it keeps', async () => {
    const { store } = await openApp();
    store.dispatch(save('1'));
    for (let page = 0; page < ACTIONS_KEPT; page++) store.dispatch(navigated(`/${page}`));
    const trace = exportTrace(store, {});
    expect([trace.actions.length, trace.start.favourites.stopFavs.length]).toEqual([ACTIONS_KEPT, 1]);
    expect(replay(trace).check.verdict).toBe('same');
  });

  it('says where a replay parts from the recording', async () => {
    const trace = exportTrace((await visited()).store, {});
    trace.actions.shift();
    trace.end.usage.loginUsed = true;
    expect(replay(trace).check).toEqual({ verdict: 'different', path: 'state.usage.loginUsed' });
  });
});

const actionsIn = ({ stagedActionIds, actionsById }) => stagedActionIds.slice(1).map((id) => actionsById[id].action);

describe('Redux DevTools', () => {
  it.each([
    ['whole history', (lifted) => lifted],
    ['usual export', (lifted) => ({ payload: JSON.stringify(actionsIn(lifted)) })],
    ['list of actions', actionsIn],
  ])('gives a %s that replays to the same state, on its own clock', async (_, exported) => {
    const { store } = await visited();
    const trace = readTrace(`\uFEFF${JSON.stringify(exported(store.liftedStore.getState()))}`);
    const { moments, check } = replay({ ...trace, end: JSON.parse(JSON.stringify(store.getState())) });
    expect(check).toEqual({ verdict: 'same' });
    expect(moments.at(-1).at).toBe(store.journal.at(-1).action.meta.at);
  });

  it('travels in time with no request or write, and then the app carries on', async () => {
    const { store, device, requests } = await visited();
    const stored = { ...device.stored };
    const asked = requests.length;
    const last = store.liftedStore.getState().currentStateIndex;
    store.liftedStore.dispatch(ActionCreators.jumpToState(last - 12));
    const answer = store.dispatch(api.endpoints.stopInfo.initiate('9'));
    store.dispatch(save('9'));
    await new Promise((resolve) => setTimeout(resolve));
    expect([device.stored, requests.length]).toEqual([stored, asked]);

    store.liftedStore.dispatch(ActionCreators.jumpToState(last));
    expect((await answer).data.name).toBe('Moyua');
    store.dispatch(save('10'));
    expect(selectFavourites(store.getState()).stopFavs.map(({ stopCode }) => stopCode)).toEqual(['10']);
  });

  it('imports someone else’s export, and none of it reaches this device’s storage', async () => {
    const theirs = JSON.parse(JSON.stringify(actionsIn((await visited()).store.liftedStore.getState())));
    const { store, device } = await openApp();
    store.dispatch(save('mine'));
    const stored = { ...device.stored };
    store.liftedStore.dispatch(ActionCreators.importState(theirs));
    expect(store.getState().account.user.uid).toBe(user.uid);
    store.dispatch(save('9'));
    await new Promise((resolve) => setTimeout(resolve));
    expect(device.stored).toEqual(stored);
  });
});

it.each([
  ['', 'not JSON'],
  ['{"format": "yallega-trace", "version": 1, "act', 'cut short'],
  ['null', 'neither'],
  ['{"stopFavs": []}', 'neither'],
  ['{"format": "yallega-trace", "version": 2}', 'later release'],
  ['{"format": "yallega-trace", "version": 1, "start": {}, "actions": [{}]}', 'damaged at actions.0.type'],
  ['[{"type": "api/executeQuery/pending", "meta": {"arg": {"endpointName": "old"}}}]', 'no endpoint old'],
  ['{"payload": "[1"}', 'list of actions is not JSON'],
  ['{"actionsById": {}, "stagedActionIds": [0, 4]}', 'lacks action 4'],
  ['[{"type": "favourites/favouritesChanged"}]', 'Action 1 (favourites/favouritesChanged) cannot be applied'],
])('refuses the file %j with the cause', (text, cause) => expect(() => replay(readTrace(text))).toThrow(cause));

it('is replayed by one command, with no browser', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'yallega-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const trace = exportTrace((await visited()).store, {});
  writeFileSync(join(folder, 'trace.json'), JSON.stringify(trace));
  // What `npm run replay` runs, without its check of the installed packages.
  const args = ['--import', 'tsx', 'scripts/lib/replay.ts', join(folder, 'trace.json')];
  const { status, stdout } = spawnSync(process.execPath, args);
  expect(String(stdout)).toContain(`Replayed ${trace.actions.length} actions. The last state is the recorded one.`);
  expect(status).toBe(0);
});
