import { readFileSync, writeFileSync } from 'node:fs';
import { expectNothingOf, saveStop, signInForTesting, test } from './account-helpers';
import { installDevTools, litIn, machine } from './debug-helpers';
import { button, expect, link, nowFlags, store, stored } from './fixtures';
import { goBackBy, visit } from './navigation';

const NOON = '2027-01-13T11:00:00Z';
const HOME = 'geo:43.26571,-2.93412:Calle Secreta 3';
const PRIVATE = /tracey|portal|secreta|Muelle Viejo|43\.2657|2\.9341|simulated\.|04A1B2C3/i;

/** A real wrapper's port, which notes each message from any frame. */
function installWrapper() {
  const answers = { getNotificationPermission: 'granted' };
  window.top.told ??= [];
  window.YaLlegaHost = {
    postMessage(json) {
      const { id, name } = JSON.parse(json);
      window.top.told.push(name);
      const data = JSON.stringify({ id, result: answers[name] ?? null });
      setTimeout(() => dispatchEvent(new MessageEvent('yallega:bridge', { data })));
    },
  };
}

const simulateWrapper = (page) =>
  page.addInitScript(() => window === top && sessionStorage.setItem('yallega:simulated-host', 'on'));

/** Signs in on a page whose clock the test alone moves, and which the gateway's answers agree with. */
async function signIn(page, url, query = '') {
  await page.clock.setFixedTime(new Date(NOON));
  await page.addInitScript(() => {
    const { text } = Response.prototype;
    Response.prototype.text = async function () {
      return (await text.call(this)).replace(/(?<="currentTime":")[^"]+/, new Date().toISOString());
    };
  });
  await page.goto(`${url}/ajustes/cuenta${query}`);
  await signInForTesting(page, 'Tracey');
  await expect.poll(async () => (await stored(page, 'account'))?.confirmed).toBeTruthy();
}

async function startRide(page) {
  await visit(page, `/planificador?from=${encodeURIComponent(HOME)}&to=stop:5105&departure=2027-01-13T11:20:00Z`);
  await page.getByRole('list', { name: 'Rutas' }).getByRole('link').first().click();
  await button(page, 'Empezar viaje').click();
  await expect(page).toHaveURL(/\/viaje/);
  await expect(page.getByRole('heading', { level: 2 }).first()).toContainText('Sal ');
}

async function exportTrace(page) {
  await visit(page, '/ajustes/debug');
  await page.getByRole('tab', { name: 'Trace' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export trace').click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** On the debug page, goes to the last step before that page was opened, and gives the frame. */
async function replayAt(desk, text) {
  await desk.getByRole('tab', { name: 'Trace' }).click();
  const file = { name: 'trace.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await desk.getByLabel('Trace or Redux DevTools export').setInputFiles(file);
  await expect(desk.getByText('The last state is the recorded one.')).toBeVisible();
  const step = JSON.parse(text).actions.findLastIndex(({ type }) => type === 'trace/navigated');
  await desk.getByRole('slider').fill(String(step));
  return desk.frameLocator('iframe');
}

/** A screen's text, in which what is private and its disguise read alike. */
const textOf = async (scope) =>
  (await scope.locator('main').innerText())
    .replace(/\S+@\S+\.invalid|Tracey|Mi portal|Calle Secreta 3|masked-\d+|(\w\w ){6}\w\w(?=\n)/g, '…')
    .replace(/(?<= por )(Calle|Travesía|Avenida|Paseo) .+/g, '…')
    .replace(/^[TM]$/m, '…');

/** A page's parts arrive one by one. */
async function settledTextOf(page) {
  let text;
  const isSettled = async () => text === (text = await textOf(page)) && !text.includes('Cargando…');
  await expect.poll(isSettled, { intervals: [500] }).toBe(true);
  return text;
}

const FLOWS = {
  async auth(page) {
    await expect(page.getByText('tracey@test.invalid')).toBeVisible();
    return 'signedIn.token.fresh';
  },
  async sync(page) {
    await visit(page, '/paradas/6114');
    await page.route('**/documents:commit*', (route) => route.abort());
    await saveStop(page, 'Mi portal');
    await visit(page, '/favoritos');
    await expect(page.getByText('Mi portal')).toBeVisible();
  },
  async ads(page) {
    await visit(page, '/lineas/13');
    await expect(page.getByText('Pan del día')).toBeVisible();
  },
  async purchase(page) {
    await visit(page, '/ajustes/planes-premium');
    await page.getByRole('link', { name: /^Mensual/ }).click();
    await button(page, 'Suscribirme').click();
    await button(page.getByRole('dialog', { name: 'Tienda simulada' }), 'Cerrar').click();
    await expect(page.getByText('Compra cancelada.')).toBeVisible();
    return 'signedIn.order.cancelled';
  },
  async nfc(page) {
    await visit(page, '/tarjeta');
    await button(page, 'Leer tarjeta').click();
    await button(page, 'Acercar la tarjeta').click();
    await expect(page.getByText('Tarjeta leída.')).toBeVisible();
    return 'ended.success';
  },
  async ride(page) {
    await startRide(page);
    return 'guiding.step.early';
  },
};

test('a trip from the rider’s position replays, and ends with their sign-in', async ({
  page,
  otherDevice: desk,
  demo,
}) => {
  await page.context().grantPermissions(['geolocation']);
  await page.context().setGeolocation({ latitude: 43.26571, longitude: -2.93412 });
  await signIn(page, demo);
  await visit(page, '/planificador?from=here&to=stop:5105&departure=2027-01-13T18:20:00Z');
  await page.getByRole('list', { name: 'Rutas' }).getByRole('link').first().click();
  await expect(page.getByRole('tab', { name: 'Pasos' })).toBeVisible();
  const text = await exportTrace(page);
  expectNothingOf(text, PRIVATE);
  await desk.goto(`${demo}/ajustes/debug`);
  await expect((await replayAt(desk, text)).getByRole('tab', { name: 'Pasos' })).toBeVisible();

  await visit(page, '/ajustes/cuenta');
  await button(page, 'Cerrar sesión').click();
  await button(page.getByRole('dialog'), 'Cerrar sesión').click();
  await expect.poll(async () => (await stored(page, 'account')).user).toBeNull();
  await page.context().clearPermissions();
  await goBackBy(page, 2);
  await page.waitForURL(/planificador/);
  await page.reload();
  await expect(page.getByText(/permiso/).first()).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Pasos' })).toHaveCount(0);
});

for (const [id, play] of Object.entries(FLOWS)) {
  test(`a trace of the ${id} flow, recorded signed in, replays to the same screen`, async ({
    page,
    otherDevice: desk,
    serve,
  }, testInfo) => {
    const site = testInfo.outputPath('site.json');
    const privateAds = [{ title: 'Pan del día', text: 'En la esquina', url: 'https://example.org' }];
    writeFileSync(site, JSON.stringify(id === 'ads' ? { privateAds } : {}));
    const url = await serve(['--demo', '--site', site, ...nowFlags('12:00')]);
    if (['purchase', 'nfc', 'ride'].includes(id)) await simulateWrapper(page);
    // Sessions with the site's own ads are drawn by lot, so this one is under way already.
    const since = Date.parse(NOON);
    if (id === 'ads') await store(page, 'ads', { adSessionStartTimestamp: since, privateBottomAdTimestamp: since });
    await signIn(page, url);
    const state = await play(page);
    const screen = await settledTextOf(page);
    const { uid } = (await stored(page, 'account')).user;
    const text = await exportTrace(page);
    expectNothingOf(text, PRIVATE);
    expect(text).not.toContain(uid);

    await desk.goto(`${url}/ajustes/debug`);
    const frame = await replayAt(desk, text);
    await expect.poll(() => textOf(frame)).toBe(screen);
    await expect.poll(litIn(machine(desk, 'auth'))).toContain('signedIn.token.fresh');
    if (state) await expect.poll(litIn(machine(desk, id))).toContain(state);
  });
}

test('a purchase replays without its token', async ({ page, otherDevice: desk, serve }) => {
  const url = await serve(['--demo', ...nowFlags('12:00')]);
  await simulateWrapper(page);
  await signIn(page, url);
  await FLOWS.purchase(page);
  await button(page, 'Suscribirme').click();
  await button(page, 'Dejar pendiente').click();
  await button(page, 'Completar el pago simulado').click();
  await expect(link(page, 'Ir a la sección principal')).toBeVisible();
  const screen = await settledTextOf(page);
  const text = await exportTrace(page);
  expectNothingOf(text, PRIVATE);

  await desk.goto(`${url}/ajustes/debug`);
  const frame = await replayAt(desk, text);
  await expect.poll(() => textOf(frame)).toBe(screen);
});

test('a trace in which the first release masked a state’s name still replays', async ({ page, serve }) => {
  await signIn(page, await serve(['--demo', ...nowFlags('12:00')]));
  const text = (await exportTrace(page)).replace(/"token":"\w+"/g, '"token":"masked-99"');
  await expect(button(await replayAt(page, text), 'Cerrar sesión')).toBeVisible();
});

test('a replay inside a wrapper tells it nothing', async ({ page, serve }) => {
  const url = await serve(['--demo', ...nowFlags('12:00')]);
  await page.addInitScript(installWrapper);
  await page.goto(`${url}/panel?sc=6114`);
  await expect.poll(() => page.evaluate(() => window.told)).toContain('keepAwake');
  const text = await exportTrace(page);
  await page.evaluate(() => (window.told = []));
  await expect((await replayAt(page, text)).getByText('Gran Vía 36').first()).toBeVisible();
  expect(await page.evaluate(() => window.told)).toEqual([]);
});

test('time travel through a ride reaches nothing outside, and the ride then carries on', async ({ page, serve }) => {
  const url = await serve(['--demo', ...nowFlags('12:00')]);
  await installDevTools(page);
  await page.addInitScript(installWrapper);
  await signIn(page, url, '?client=android&androidClientVersionCode=38');
  await visit(page, '/ajustes/tema-visual');
  await page.getByRole('radio').last().check();
  await startRide(page);
  const { legs } = (await stored(page, 'ride')).current;
  const alarms = () => page.evaluate(() => window.told.filter((name) => name === 'vibrate').length);
  await page.clock.setFixedTime((legs[0].stops.at(-1).time - 20) * 1000);
  await expect.poll(alarms).toBeGreaterThan(0);
  // The rider's stop is then cancelled, which is news again to a guide that has gone back to before it.
  await page.route('**/run?*', async (route) => {
    const run = await (await route.fetch()).json();
    const calls = run.calls.map((call) => {
      const report = { measuredAt: NOON, liveSeconds: 90, fallback: { time: call.time, approximate: false } };
      return { ...call, status: 'cancelled', report };
    });
    await route.fulfill({ json: { ...run, calls } });
  });
  const sounded = (await alarms()) + 1;
  const wake = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => wake().then(alarms)).toBe(sounded);
  // Waking also reads the favourites again, under a lock. That request belongs to the present.
  const locks = async () => JSON.stringify(await navigator.locks.query());
  await expect.poll(() => page.evaluate(locks)).not.toContain(':sync');

  const jumpTo = (index) =>
    page.evaluate((to) => window.devTools.dispatch({ type: 'JUMP_TO_STATE', index: to }), index);
  const { told, stops } = await page.evaluate(() => {
    const { computedStates } = window.devTools.getState();
    const phases = computedStates.map(({ state }) => state.ride.current?.progress.phase);
    const signedIn = computedStates.findIndex(({ state }) => state.account.user);
    const cancelled = computedStates.findIndex(({ state }) => state.ride.current?.legs[0].isCancelled);
    const stops = [...['early', 'riding', 'gettingOff'].map((phase) => phases.indexOf(phase)), cancelled, signedIn];
    window.devTools.dispatch({ type: 'JUMP_TO_STATE', index: stops[0] });
    return { told: window.told.length, stops };
  });
  expect(stops).not.toContain(-1);
  const requests = [];
  page.on('request', (request) => request.url().includes('/assets/') || requests.push(request.url()));
  for (const index of stops) {
    await jumpTo(index);
    // This makes the guide look at the ride at once, as it otherwise does each second.
    await wake();
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  }
  expect(await page.evaluate((from) => window.told.slice(from), told)).toEqual([]);
  expect(requests).toEqual([]);

  await jumpTo(await page.evaluate(() => window.devTools.getState().computedStates.length - 1));
  await page.clock.setFixedTime((legs.at(-1).stops.at(-1).time + 1800) * 1000);
  await expect(page.getByRole('heading', { level: 2 }).first()).toContainText('Según el horario');
  expect(await alarms()).toBe(sounded);
});
