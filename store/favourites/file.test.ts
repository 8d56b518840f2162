import { expect, it } from 'vitest';
import { sampleText } from '../../integration/testing/samples';
import { createDevice } from '../testing/device';
import { readFavouritesFile, writeFavouritesFile } from './file';
import { migrateLegacyStops } from './legacy-stops';

const VERSION_1 = JSON.parse(sampleText('favourites-file/trips-v1.json'));
const read = (file) => readFavouritesFile(typeof file === 'string' ? file : JSON.stringify(file), 'demo');

it('reads back what it writes', () => {
  expect(read(writeFavouritesFile(VERSION_1.data, 'demo'))).toEqual({ favourites: VERSION_1.data, skipped: 0 });
});

it('says what is wrong with a file', () => {
  const files = [
    '',
    'null',
    '[1]',
    JSON.stringify(VERSION_1).slice(0, -9),
    { ...VERSION_1, version: 2 },
    { ...VERSION_1, network: 'madrid' },
  ];
  expect(files.map((file) => read(file).problem)).toEqual([...Array(4).fill('notOurs'), 'newer', 'otherNetwork']);
});

it('counts damaged favourites, and keeps the rest', () => {
  const stopFavs = [...VERSION_1.data.stopFavs, { stopCode: 7 }, { stopCode: '8', name: 'x'.repeat(61) }];
  expect(read({ ...VERSION_1, data: { ...VERSION_1.data, stopFavs } })).toEqual({
    favourites: VERSION_1.data,
    skipped: 2,
  });
});

const LEGACY = '[{"stopCode":6114,"name":"Casa"},{"stopCode":"2108"}]';

async function migrated(stored, state) {
  const device = Object.assign(createDevice(stored), state);
  const tab = await device.openTab();
  tab.dispatch(migrateLegacyStops());
  return [
    tab.getState().favourites.stopFavs.map(({ name }) => name),
    stored.savedStops,
    stored['yallega:city:savedStops:backup'],
  ];
}

it('takes legacy stops only where there are none, and removes their key only once they are safe', async () => {
  const own = '{"version":1,"data":{"stopFavs":[{"stopCode":"1","name":"Mía"}]}}';
  expect(await migrated({ savedStops: LEGACY })).toEqual([['Casa', '2108'], undefined, undefined]);
  expect(await migrated({ savedStops: LEGACY, 'yallega:city:favourites': own })).toEqual([['Mía'], undefined, LEGACY]);
  expect(await migrated({ savedStops: LEGACY }, { isFull: true })).toEqual([['Casa', '2108'], LEGACY, undefined]);
  expect(await migrated({ savedStops: '[{"sto' })).toEqual([[], undefined, '[{"sto']);
});
