import { chromium, type Browser, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import type { StopList } from '#contracts/catalog';
import type { Waypoint } from '#contracts/routes';
import { fromIso, HOUR, toIso } from '#transit/time/units';
import { inScratch, measure, percentile, reportTarget, seededDraws } from './measure';
import type { timeAnswers } from './offline-plans';

const MORNING = '2027-01-13T06:00:00Z';
const VISITS = 5;
const PLANS = 300;
/** A request's time is its median over these, since the machine's own pauses would otherwise be the slowest twentieth. */
const PASSES = 3;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

// These run in the page, and are text because this project is compiled without the browser's types.
const WATCH = `{
  window.seen = { shift: 0 };
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (seen.shift += value))).observe({ type: 'layout-shift' });
  new MutationObserver(() => {
    const row = document.querySelector('ul[aria-label] button');
    row?.querySelectorAll('span').forEach((part) => part.setAttribute('elementtiming', 'row'));
    if (row && Object.keys(row).length > 0) seen.usable ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((list) => (seen.visible ??= list.getEntries()[0].startTime)).observe({ type: 'element' });
}`;

export async function slowPhone(browser: Browser): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    locale: 'es-ES',
    timezoneId: 'Europe/Madrid',
  });
  // Opening a tab keeps the browser busy for a while, which is no part of a visit.
  await page.waitForTimeout(1500);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINE);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

async function reportFirstVisit(browser: Browser, url: string): Promise<void> {
  const visits: Record<'visible' | 'usable' | 'shift', number>[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await slowPhone(browser);
    await page.addInitScript(WATCH);
    await page.goto(`${url}/paradas/6114`);
    await page.waitForFunction('seen.visible && seen.usable');
    await page.waitForTimeout(2000);
    visits.push(await page.evaluate('seen'));
    await page.close();
  }
  const median = (name: 'visible' | 'usable'): number =>
    percentile(
      visits.map((visit) => visit[name]),
      0.5,
    ) / 1000;
  const shift = Math.max(...visits.map((visit) => visit.shift));
  reportTarget(
    `A first visit: arrivals visible in ${median('visible').toFixed(2)} s, the app running in ${median('usable').toFixed(2)} s`,
    '1 s',
    median('visible') <= 1,
  );
  reportTarget(`Its layout shift: ${shift.toFixed(4)}`, '0.02', shift < 0.02);
}

/** A file of this folder as one script, whose exports are those of the global `engine`. */
export async function scriptOf(file: string): Promise<string> {
  const lib = { entry: fileURLToPath(new URL(file, import.meta.url)), name: 'engine', formats: ['iife' as const] };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

export async function reportOfflinePlans(browser: Browser, url: string, name: string, mostMs: number): Promise<void> {
  const script = await scriptOf('offline-plans.ts');
  const { stops } = (await (await fetch(`${url}/v1/lists/stops`)).json()) as StopList;
  const draw = seededDraws();
  const door = (): Waypoint => {
    const [, , lat, lng] = stops[Math.floor(draw() * stops.length)];
    return {
      location: { latLng: { latitude: lat + (draw() - 0.5) * 0.004, longitude: lng + (draw() - 0.5) * 0.004 } },
    };
  };
  const calls = Array.from({ length: PLANS }, (_, index) => {
    const now = Math.round(fromIso(MORNING) + 15 * HOUR * draw());
    const body = {
      origin: door(),
      destination: door(),
      [index % 3 === 2 ? 'arrivalTime' : 'departureTime']: toIso(now),
    };
    return { call: { name: 'routes' as const, request: body }, now };
  });

  const passes: Awaited<ReturnType<typeof timeAnswers>>[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    // A new page each time, so that no pass is helped by the one before.
    const page = await slowPhone(browser);
    await page.goto(`${url}/robots.txt`);
    passes.push(await page.evaluate(`${script}; engine.timeAnswers(${JSON.stringify(calls)})`));
    await page.close();
  }
  const slowOf = (times: number[]): number => percentile(times, 0.95);
  const times = calls.map((_, index) =>
    percentile(
      passes.map((pass) => pass[index].ms),
      0.5,
    ),
  );
  const each = passes.map((pass) => slowOf(pass.map(({ ms }) => ms)).toFixed(0));
  reportTarget(
    `${name}: median ${percentile(times, 0.5).toFixed(0)} ms, 95th percentile ${slowOf(times).toFixed(0)} ms ` +
      `(${each.join(', ')} in single passes); ${passes[0].filter(({ hasRide }) => hasRide).length} of ${PLANS} find a ride`,
    `${mostMs} ms`,
    slowOf(times) <= mostMs,
  );
}

async function reportSizes(url: string): Promise<void> {
  const facts = readFileSync(new URL('../dist/web/build.json', import.meta.url), 'utf8');
  const { stopPageScriptBytes } = JSON.parse(facts) as { stopPageScriptBytes: number };
  const brotli = async (path: string): Promise<string> =>
    (
      Number((await fetch(url + path, { headers: { 'accept-encoding': 'br' } })).headers.get('content-length')) / 1000
    ).toFixed(1);
  console.log(
    `A stop page's scripts: ${(stopPageScriptBytes / 1000).toFixed(1)} kB. The pack: ${await brotli('/v1/pack')} kB, and its map ${await brotli('/v1/pack/map')} kB`,
  );
}

/** The web app on a slow phone and a slow line, on the Bilbao edition. */
export const benchWeb = (feeds: string): Promise<void> =>
  inScratch(async (dataDir) => {
    const browser = await chromium.launch({ executablePath: process.env.YALLEGA_TEST_BROWSER });
    try {
      await measure(
        [
          'serve',
          '--offline',
          '--port',
          '0',
          '--data-dir',
          dataDir,
          '--feeds',
          join(feeds, 'bilbao'),
          '--now',
          MORNING,
        ],
        async (url) => {
          await reportSizes(url);
          await reportFirstVisit(browser, url);
          await reportOfflinePlans(browser, url, 'An offline plan', 50);
        },
      );
    } finally {
      await browser.close();
    }
  });
