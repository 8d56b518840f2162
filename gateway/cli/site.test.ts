import { join } from 'node:path';
import { expect, it } from 'vitest';
import { contentPolicyOf } from '../pages/content-policy';
import { folderOf } from '../testing/files';
import { settingsFrom } from '../testing/settings';

const withSite = (text) => settingsFrom(['--site', join(folderOf({ 'site.json': text }), 'site.json')]);

it('uses OpenStreetMap and Photon, except offline or when told not to', async () => {
  const hosts = async (...flags) => {
    const { tiles, geocoderUrl } = await settingsFrom(flags);
    return [tiles?.url, geocoderUrl].map((url) => url && new URL(url).hostname);
  };
  expect(await hosts()).toEqual(['tile.openstreetmap.org', 'photon.komoot.io']);
  expect(await hosts('--offline')).toEqual([undefined, undefined]);
  expect(await hosts('--tiles', 'none', '--geocoder', 'none')).toEqual([undefined, undefined]);
  expect(await hosts('--offline', '--tiles', 'http://127.0.0.1/{z}/{x}/{y}')).toEqual(['127.0.0.1', undefined]);
  await expect(hosts('--tiles', 'https://example.org/map')).rejects.toThrow('--tiles: expected an address with {z}');
});

it('lets the page load tiles from each subdomain', () => {
  const config = { posters: [], site: {}, tiles: { url: 'https://{s}.example.org/{z}/{x}/{y}.png' } };
  expect(contentPolicyOf(config)).toMatch(/img-src [^;]*https:\/\/\*\.example\.org;/);
});

it('reads a site file, with or without a byte-order mark', async () => {
  expect((await withSite('\ufeff{"limitedWeb": true}')).site).toMatchObject({ limitedWeb: true, apps: {} });
  expect((await withSite(Buffer.from('\ufeff{"limitedWeb": true}', 'utf16le'))).site.limitedWeb).toBe(true);
});

it.each([
  ['{"chatUrl": "javascript:void 0"}', 'chatUrl: expected an http or https address'],
  ['{"apps": {"bilbao": {"name": " "}}}', 'apps.bilbao.name: must not be empty'],
  ['{"apps": {"a/b": {"name": "P"}}}', 'apps.a/b'],
  ['{"contact": "a@example.org"}', 'contact'],
  [Buffer.from('{"apps": {"bilbao": {"name": "Peña"}}}', 'latin1'), 'in UTF-8 (some of its bytes do not decode)'],
  ['{"appAdsTxt": ["pub-1"]}', 'expected one line, such as "google.com, pub-'],
  ['{"adsTxt": ["a.example, 1, DIRECT\\nb.example"]}', 'expected one line'],
  ['{', 'cannot be read as JSON'],
])('refuses the site file %s', async (text, reason) => {
  await expect(withSite(text)).rejects.toThrow(reason);
});
