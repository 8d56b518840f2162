import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderOf, tempDir, tempFile } from './testing/files';
import { gtfsFiles } from './testing/gtfs';
import { gtfsFlags, serve } from './testing/serve';
import { settingsFrom } from './testing/settings';

function feed(agency, { lat = '43.26', trip = 'A 10:00, B 10:10, C 10:20' } = {}) {
  const files = gtfsFiles([trip]);
  return {
    ...files,
    'agency.txt': files['agency.txt'].replace('Tiny Bus', agency),
    'stops.txt': files['stops.txt'].replaceAll('43.26', lat),
  };
}

/** The storage id of a start with each feed in turn, on one data folder. Flags may follow a feed. */
async function idsOf(starts, dataDir = tempDir()) {
  const ids = [];
  for (const [files, ...flags] of starts) {
    const gateway = await serve([...gtfsFlags(files), '--data-dir', dataDir, ...flags]);
    ids.push((await gateway.get('/v1/edition')).storageId);
    await gateway.close();
  }
  return ids;
}

it('keeps the first id when the agency is renamed, and when its stops then change', async () => {
  const moved = feed('Nuevo Bus', { trip: 'D 10:00, E 10:10' });
  expect(await idsOf([[feed('Tiny Bus')], [feed('Nuevo Bus')], [moved]])).toEqual(Array(3).fill('gtfs-tiny-bus'));
});

it('keeps apart the cities and the operators that share a data folder', async () => {
  const porto = { lat: '41.15' };
  const starts = [
    [feed('Tiny Bus')],
    [feed('Porto', porto)],
    [feed('Tranvía', { trip: 'C 10:00, D 10:10, E 10:20' })],
    [feed('Nuevo Bus')],
    [feed('STCP', porto)],
  ];
  expect(await idsOf(starts)).toEqual(['gtfs-tiny-bus', 'gtfs-porto', 'gtfs-tranvia', 'gtfs-tiny-bus', 'gtfs-porto']);
});

it('keeps the id through a refresh that changes name and stops, and after it', async () => {
  const folder = folderOf(feed('Tiny Bus'));
  const dataDir = tempDir();
  const gateway = await serve(['--gtfs', folder, '--data-dir', dataDir]);
  const next = feed('Nuevo Bus', { trip: 'D 10:00, E 10:10, F 10:20' });
  for (const [name, text] of Object.entries(next)) writeFileSync(join(folder, name), text);
  await gateway.refresh();
  expect(await gateway.get('/v1/edition')).toMatchObject({ name: 'Nuevo Bus', storageId: 'gtfs-tiny-bus' });
  expect(await idsOf([[next]], dataDir)).toEqual(['gtfs-tiny-bus']);
});

it('takes --network-id over the record, and records it only at the first start', async () => {
  const files = feed('Tiny Bus');
  const starts = [[files, '--network-id', 'first'], [files], [files, '--network-id', 'other'], [files]];
  expect(await idsOf(starts)).toEqual(['first', 'first', 'other', 'first']);
});

it('opens a record of version 1', async () => {
  const dataDir = tempDir();
  copyFileSync('integration/samples/networks/v1.json', join(dataDir, 'networks.json'));
  expect(await idsOf([[feed('Nuevo Bus')]], dataDir)).toEqual(['gtfs-tiny-bus']);
});

it('does not guess past a damaged record, and leaves it as it is', async () => {
  const dataDir = folderOf({ 'networks.json': '[{"id": "gtfs-' });
  await expect(idsOf([[feed('Tiny Bus')]], dataDir)).rejects.toThrow(/networks\.json cannot be read.*--network-id/);
  expect(await idsOf([[feed('Tiny Bus'), '--network-id', 'mine']], dataDir)).toEqual(['mine']);
  expect(readFileSync(join(dataDir, 'networks.json'), 'utf8')).toBe('[{"id": "gtfs-');
});

it('serves all the same when nothing can be recorded', async () => {
  const gateway = await serve([...gtfsFlags(feed('Tiny Bus')), '--data-dir', join(tempFile(''), 'data')]);
  expect(gateway.log.join()).toContain('could not be recorded, so give --network-id gtfs-tiny-bus');
});

it('reads the id from its variable, and refuses one that is no id or has no --gtfs', async () => {
  const gtfs = gtfsFlags(feed('Tiny Bus'));
  const env = { YALLEGA_NETWORK_ID: 'gtfs-北京' };
  expect((await settingsFrom(gtfs, env)).networkId).toBe('gtfs-北京');
  expect((await settingsFrom(['--demo'], env)).networkId).toBeUndefined();
  await expect(settingsFrom([...gtfs, '--network-id', 'a/b'])).rejects.toThrow('--network-id: expected');
  await expect(settingsFrom(['--network-id', 'a'])).rejects.toThrow('goes with --gtfs only');
});
