import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PAGES, stopPath } from '#contracts/pages';
import { loadCity } from '#gateway/city/served-city';
import { RENDERED_ROUTES } from '#gateway/pages/rendered-pages';
import { folderOf } from '#gateway/testing/files';
import { lacksRealFeeds, realFeed } from '#gateway/testing/real-feeds';
import { settingsFrom } from '#gateway/testing/settings';
import { boardFor } from '#transit/arrivals/board';
import { complexOf } from '#transit/catalog/complexes';
import { answer } from '#transit/service/index';
import { fromIso, HOUR } from '#transit/time/units';
import { renderPage } from '../src/first-paint';

const { load } = RENDERED_ROUTES.find(({ path }) => path === PAGES.stop);

const unescaped = (markup) => markup.replaceAll('&#x27;', "'").replaceAll('&quot;', '"').replaceAll('&amp;', '&');

/** "L1 Plentzia", for each row that a stop's page draws. */
async function rowsOnPage(city, stopCode, now) {
  const seeds = [];
  async function ask(name, request, arg = stopCode) {
    const data = await answer(city, { name, request }, () => now);
    seeds.push({ endpointName: name, arg, data });
    return data;
  }
  await load(ask, { stopCode }, city.config);
  const { markup } = await renderPage({ url: stopPath(stopCode), edition: city.config, seeds, now });
  const rows = markup.matchAll(/>([^<]+)<\/span><span class="[^"]*where[^"]*"><span[^>]*>([^<]+)/g);
  return Array.from(rows, ([, line, destination]) => unescaped(`${line} ${destination.trim()}`));
}

/** Rows that a station must show: of its far end, of a ring both ways, and of the rest of a complex. */
const KNOWN_ROWS = {
  bilbao: { '2-8': ['L1 Plentzia', 'L1 Ibarbengoa'], '2-7': ['L2 Kabiezes', 'TR La Casilla'] },
  madrid: { '2-104': ['6 Carpetana, Oporto', '6 Lucero, Alto de Extremadura'], '3-91': ['C3 El Escorial'] },
  newyork: { 127: ['1 South Ferry', '7 Flushing - Main St', 'Q 96 St'], 635: ['4 Woodlawn', 'L 8 Av'] },
};

/** What the signs say: Uptown and Downtown along the avenues, and neither across town. */
const KNOWN_SIGNS = { newyork: { 127: ['Uptown', 'Downtown'], L03: [undefined, undefined] } };

for (const [edition, feeds, time, stations] of [
  ['bilbao', ['metro-bilbao', 'euskotren'], '2027-01-18T08:00:00+01:00', 100],
  ['madrid', ['metro-madrid', 'metro-ligero', 'cercanias'], '2027-01-18T08:00:00+01:00', 350],
  ['newyork', ['subway'], '2027-01-19T08:00:00-05:00', 350],
]) {
  const paths = feeds.map((id) => `${edition}/${id}.zip`);
  it.skipIf(lacksRealFeeds(...paths))(`every ${edition} station shows each destination of the next hour`, async () => {
    const folder = folderOf(
      Object.fromEntries(paths.map((path) => [path.split('/')[1], readFileSync(realFeed(path))])),
    );
    const settings = await settingsFrom(['--offline', '--edition', edition, '--feeds', folder]);
    const city = await loadCity(settings, { log: () => undefined });
    const { network } = city;
    const now = fromIso(time);
    const missing = [];
    let served = 0;
    for (const [station, { code }] of network.stations.entries()) {
      const due = complexOf(network, station)
        .flatMap((member) => boardFor(network, { station: member, now, limit: 200 }).arrivals)
        .filter((row) => fromIso(row.time) <= now + HOUR)
        .map((row) => `${row.lineNumber} ${row.destination}`);
      const shown = await rowsOnPage(city, code, now);
      missing.push(...[...new Set(due)].filter((row) => !shown.includes(row)).map((row) => `${code}: ${row}`));
      served += Number(due.length > 0);
    }
    expect(missing).toEqual([]);
    for (const [code, rows] of Object.entries(KNOWN_ROWS[edition]))
      expect(await rowsOnPage(city, code, now)).toEqual(expect.arrayContaining(rows));
    for (const [code, signs] of Object.entries(KNOWN_SIGNS[edition] ?? {})) {
      const { headings } = boardFor(network, { station: network.findStation(code), now, byDestination: true });
      expect(headings.map(({ sign }) => sign)).toEqual(signs);
    }
    expect(served).toBeGreaterThan(stations);
  });
}
