import { configureStore } from '@reduxjs/toolkit';
import { describe, expect, it } from 'vitest';
import { numberSchema } from '#contracts/stored';
import { sampleText } from '../../integration/testing/samples';
import { favouritesChanged, favouritesFormat, favouritesSlice, selectFavourites } from '../favourites/slice';
import { localeSelected } from '../slices/preferences';
import { stopVisited } from '../slices/recents';
import { createDevice } from '../testing/device';
import { decode, valueOf } from './format';
import { createPersistence } from './persistence';
import { selectStorageProblem } from './storage-health';

const KEY = 'yallega:city:favourites';
const stop = (stopCode) => ({ stopCode, name: `Alias ${stopCode}`, stopName: 'Stop', lat: 43, lng: -3 });
const add = (code) => favouritesChanged({ list: 'stopFavs', type: 'add', item: stop(code) });
const remove = (stopCode) => favouritesChanged({ list: 'stopFavs', type: 'remove', id: stopCode });
const codes = (tab) => selectFavourites(tab.getState()).stopFavs.map(({ stopCode }) => stopCode);
const problem = (tab) => selectStorageProblem(tab.getState());
const settle = () => new Promise((resolve) => setTimeout(resolve, 30));

it('saves each change at once, apart from other networks', async () => {
  const device = createDevice();
  const tab = await device.openTab();
  [
    add('1'),
    localeSelected('en'),
    ...['1', '2', '1'].map((stopCode) => stopVisited({ stopCode, stopName: '' })),
  ].forEach(tab.dispatch);
  expect(JSON.parse(device.stored[KEY])).toEqual({
    version: 1,
    data: { stopFavs: [stop('1')], lineFavs: [], placeFavs: [], tripFavs: [], pins: [] },
  });
  expect((await device.openTab()).getState()).toMatchObject({
    preferences: { selectedLocale: 'en' },
    recents: { stops: [{ stopCode: '2' }, { stopCode: '1' }] },
  });
  expect(codes(await device.openTab({ storageId: 'demo' }))).toEqual([]);
});

it('loses no change of another tab, even before hearing of it', async () => {
  const device = createDevice();
  const first = await device.openTab();
  const second = await device.openTab();
  first.dispatch(add('1'));
  first.dispatch(add('2'));
  second.dispatch(add('3'));
  first.dispatch(remove('1'));
  await settle();
  device.notify();
  expect([first, second, await device.openTab()].map(codes)).toEqual(Array(3).fill(['2', '3']));
});

describe('damaged data', () => {
  it.each([
    [
      'one bad favourite',
      JSON.stringify({ version: 1, data: { stopFavs: [stop('1'), { stopCode: 7 }], pins: [] } }),
      ['1'],
    ],
    ['one bad field', JSON.stringify({ version: 1, data: { stopFavs: [stop('1')], pins: 'x' } }), ['1']],
    ['no version', JSON.stringify({ data: { stopFavs: [stop('1')] } }), ['1']],
    ['half a document', '{"version":1,"data":{"stopFa', []],
    ['null', 'null', []],
  ])('with %s is backed up, and the rest is kept', async (_, text, kept) => {
    const device = createDevice({ 'yallega:city:preferences': sampleText('device/preferences/v1.json'), [KEY]: text });
    const tab = await device.openTab();
    expect([codes(tab), problem(tab), tab.getState().preferences.selectedLocale]).toEqual([kept, 'damaged', 'eu']);
    expect(
      Object.entries(device.stored)
        .filter(([key]) => key.startsWith(`${KEY}:backup:`))
        .map(([, value]) => value),
    ).toEqual([text]);
    expect(problem(await device.openTab())).toBeNull();
  });

  it('stays where it is when there is no room for its backup', async () => {
    const device = Object.assign(createDevice({ [KEY]: 'torn' }), { isFull: true });
    (await device.openTab()).dispatch(add('1'));
    expect(device.stored).toEqual({ [KEY]: 'torn' });
  });
});

it('shows what it can of a newer version, and never overwrites it', async () => {
  const text = JSON.stringify({ version: 2, data: { stopFavs: [stop('1')], folders: [] } });
  const device = createDevice({ [KEY]: text });
  const tab = await device.openTab();
  tab.dispatch(add('2'));
  await settle();
  expect([codes(tab), problem(tab), device.stored]).toEqual([['1', '2'], 'newer', { [KEY]: text }]);
});

it('keeps fields that a later release added within a version', async () => {
  const device = createDevice({
    [KEY]: JSON.stringify({ version: 1, data: { stopFavs: [{ ...stop('1'), icon: 'home' }], folders: ['56'] } }),
  });
  (await device.openTab()).dispatch(add('2'));
  expect(JSON.parse(device.stored[KEY]).data).toMatchObject({ stopFavs: [{ icon: 'home' }, {}], folders: ['56'] });
});

it('says when storage is full, and saves everything once it can', async () => {
  const device = Object.assign(createDevice(), { isFull: true });
  const tab = await device.openTab();
  tab.dispatch(add('1'));
  expect([codes(tab), problem(tab)]).toEqual([['1'], 'unwritable']);
  device.isFull = false;
  tab.dispatch(add('2'));
  expect([codes(await device.openTab()), problem(tab)]).toEqual([['1', '2'], null]);
});

it('writes nothing when reducers are merely run again, as in time travel', async () => {
  const written = [];
  const storage = { getItem: () => null, setItem: (key) => written.push(key), onChange: () => undefined };
  const { persist, middleware, start } = createPersistence({ storageId: 'city', storage });
  const favourites = persist(favouritesFormat, favouritesSlice.reducer);
  const store = configureStore({ reducer: { favourites }, middleware: () => [middleware] });
  await start(store);
  expect(favourites(store.getState().favourites, add('1')).stopFavs).toHaveLength(1);
  await settle();
  expect(written).toEqual([]);
});

it('upgrades an older version step by step', () => {
  const upgrades = [({ hours }) => ({ minutes: hours * 60 }), ({ minutes }) => ({ seconds: minutes * 60 })];
  const format = { name: 'timer', upgrades, fields: { seconds: valueOf(numberSchema, 0) } };
  for (const text of ['{"version":1,"data":{"hours":1}}', '{"version":2,"data":{"minutes":60}}']) {
    expect(decode(format, text)).toEqual({ state: { seconds: 3600 }, condition: 'whole' });
  }
});
