import { test as base, expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { standIn } from '../gateway/testing/operators';
import { zipOf } from '../gateway/testing/zip';
import { SHORT_RUN_FLAGS } from '../scripts/lib/short-run.js';
import { launch, launchDemo } from './gateway';
import { navigateAfterDialogs } from './navigation';

export { nowFlags } from './gateway';

/** The suite builds once, before it starts, so a test need not look for changed sources. */
const BUILT = [process.execPath, ...SHORT_RUN_FLAGS, 'dist/gateway/main.js', 'serve'];

/** The gateway's markup looks ready before its buttons work, so it is hidden from tests until the app is running. */
function hideUntilLive() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('#root:not([data-live]) { visibility: hidden }');
  document.adoptedStyleSheets = [sheet];
}

/** In the page, since routing even one request turns off the browser's cache and sends every other through the runner. */
function withholdPack() {
  const { fetch } = window;
  window.fetch = new Proxy(fetch, {
    apply: (_, self, args) =>
      String(args[0]).includes('/v1/pack/manifest') && !window.allowsPack
        ? Promise.reject(new TypeError('Failed to fetch'))
        : fetch.apply(self, args),
  });
}

export const test = base.extend({
  /** Takes chance out of every context: no early markup, and no pack to answer at a moment of its own choosing. */
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(hideUntilLive);
        await context.addInitScript(withholdPack);
        context.on('page', navigateAfterDialogs);
        return context;
      };
      await use(browser);
    },
    { scope: 'worker' },
  ],

  /** The address of a demo gateway that tests share, for those that change nothing on it. Its clock starts at 12:00. */
  demo: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const gateway = launchDemo(join(project.outputDir, `data-${workerIndex}`), BUILT);
      await use(await gateway.url);
      await gateway.stop();
    },
    { scope: 'worker' },
  ],

  /** Starts the built command, and gives its address. */
  // oxlint-disable-next-line no-empty-pattern -- as above
  async start({}, use, testInfo) {
    const gateways = [];
    await use((flags, env) => gateways[gateways.push(launch(flags, testInfo.outputPath('data'), env, BUILT)) - 1].url);
    await Promise.all(gateways.map(({ stop }) => stop()));
  },

  /** Starts an offline gateway of the test's own, and gives its address. */
  // oxlint-disable-next-line no-empty-pattern -- as above
  async serve({}, use, testInfo) {
    // It is made from own-gateway.ts when the suite starts.
    const { startHere } = await import('../test-results/dist/own-gateway.js');
    const gateways = [];
    await use(async (flags, env) => {
      const gateway = await startHere(['--offline', ...flags], testInfo.outputPath('data'), env);
      gateways.push(gateway);
      return gateway.url;
    });
    await Promise.all(gateways.map(({ close }) => close()));
  },

  /** Serves these files as the bilbao edition's main feed. */
  async serveFeed({ serve }, use, testInfo) {
    await use((files, flags, env) => {
      const folder = testInfo.outputPath('feeds');
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, 'bilbobus.zip'), zipOf(files));
      return serve(['--feeds', folder, ...flags], env);
    });
  },

  // oxlint-disable-next-line no-empty-pattern -- as above
  async operator({}, use) {
    const servers = [];
    await use(async (answer) => servers[servers.push(await standIn(answer)) - 1]);
    for (const server of servers) server.close();
  },

  /** Any uncaught error, or any request beyond loopback, fails the test. */
  async context({ context, serviceWorkers }, use) {
    const faults = [];
    if (serviceWorkers === 'allow') await context.addInitScript(() => void (window.allowsPack = true));
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => new URL(request.url()).hostname === '127.0.0.1' || faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Alerts and vehicles tell the time too, and would set the app's clock going again. */
export const holdLiveTime = (page, currentTime) =>
  page.context().route(/\/v1\/(alerts|lines\/.*\/vehicles)/, async (route) => {
    // They are asked for late, and the test may have ended by then.
    const answer = await route
      .fetch()
      .then((response) => response.json())
      .catch(() => undefined);
    await (answer ? route.fulfill({ json: { ...answer, currentTime } }) : route.abort());
  });

/** The gateway's clock runs on. This keeps boards at one instant, however slow the machine is. */
export async function holdTime(page, instant) {
  await page.clock.setFixedTime(new Date(instant));
  await page.context().route('**/time', (route) => route.fulfill({ json: { currentTime: instant } }));
  await holdLiveTime(page, instant);
  await page.context().route('**/arrivals*', async (route) => {
    const response = await route.fetch({ url: `${route.request().url()}&at=${instant}` });
    await route.fulfill({ response, json: { ...(await response.json()), currentTime: instant } });
  });
}

export const titleOf = (page) => page.getByRole('heading', { level: 1 });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });

/** What a slice holds on the device. */
export const stored = (page, slice, network = 'demo') =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, `yallega:${network}:${slice}`);

/** Puts a slice on the device before the app first opens. */
export const store = (page, slice, data, network = 'demo') =>
  page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [`yallega:${network}:${slice}`, JSON.stringify({ version: 1, data })],
  );

export const rowsOf = (page) =>
  page.getByRole('list', { name: /Próximas salidas|Next departures/ }).getByRole('button');

export { expect };
