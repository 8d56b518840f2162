import { lacksRealFeeds, realFeed } from '../gateway/testing/real-feeds';
import { decodePath } from '../transit/catalog/shapes/polyline';
import { metresBetween } from '../transit/geo';
import { cellsAround, nameOfCell } from '../transit/streets/grid';
import { expectNoAxeFindings, expectNoSidewaysScroll, loadedMap } from './checks';
import { button, expect, link, rowsOf, store, stored } from './fixtures';
import { test, visitHome } from './offline-helpers';

/** On either side of the demo's hill. */
const WEST = 'geo:43.2601,-2.9206';
const EAST = 'geo:43.2604,-2.9178';
const OVER_THE_HILL = `/planificador?from=${WEST}&to=${EAST}`;
const CREDIT = '© OpenStreetMap contributors';

const routesOf = (page) => page.locator('a[href^="/planificador/ruta"]');
const stepsOf = (page) => page.getByRole('list', { name: /^(Pasos|Steps)$/ });
const turnsOf = (page) =>
  page.getByRole('list', { name: /Indicaciones a pie|Walking directions/ }).getByRole('listitem');
const addressesOf = (scope) =>
  scope.getByRole('region', { name: /^(Resultados|Direcciones|Results|Addresses)$/ }).getByRole('listitem');
const wholeCity = (page) => page.getByRole('switch', { name: /toda la ciudad|whole city/ });
const moveTo = (context, { lat, lng }) => context.setGeolocation({ latitude: lat, longitude: lng, accuracy: 8 });

/** The paths that reach the gateway from now on, the workers' among them. */
function overhear(line) {
  const heard = [];
  line.intercept = (url) => void heard.push(url);
  return heard;
}

/** Waits until IndexedDB has the city's cells, or those around a point. */
async function expectKept(page, network, point) {
  const { cells } = await (await page.request.get(new URL('/v1/streets', page.url()).href)).json();
  const around = point ? cellsAround(point, 1400).map(nameOfCell) : cells.map(({ name }) => name);
  const keys = cells.flatMap(({ name }) => (around.includes(name) ? `${network}/streets/${name}` : []));
  async function storedKeys() {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    // Opening it before the worker does would make it, empty.
    if (!(await indexedDB.databases()).some(({ name }) => name === 'yallega')) return [];
    return done((await done(indexedDB.open('yallega'))).transaction('packs').objectStore('packs').getAllKeys());
  }
  expect(keys).not.toEqual([]);
  await expect.poll(() => page.evaluate(storedKeys), { timeout: 30_000 }).toEqual(expect.arrayContaining(keys));
}

async function cut(line, context) {
  line.isCut = true;
  await context.setOffline(true);
}

test('a walk names its steps and opens to its turns, and step-free takes the lift', async ({ page, demo }) => {
  await page.goto(demo + OVER_THE_HILL);
  await routesOf(page).first().click();
  await expect(stepsOf(page).locator('summary')).toHaveText(/^\d+ min a pie\s· \d+\sm Escaleras\s*$/);
  await expect(turnsOf(page)).toHaveCount(0);
  await stepsOf(page).locator('summary').click();
  await expect(turnsOf(page).first()).toContainText('Ve por Travesía de la Ermita');
  await expect(stepsOf(page)).toContainText('Toma las escaleras, a la derecha (Escaleras del Mirador)');
  await expect(page.getByRole('main')).not.toContainText(/≈|estimación|Sin escaleras|OpenStreetMap/);
  await expectNoAxeFindings(page);

  await page.goBack();
  await button(page, 'Sin escaleras').click();
  const topOf = async (name) => (await button(page, name).boundingBox()).y;
  expect(await topOf('Sin escaleras')).toBe(await topOf('Salir ahora'));
  await expect(page.getByText('No conocemos las cuestas.')).toBeVisible();
  await page.locator('a[href*="stepFree=1"]').first().click();
  await expect(stepsOf(page).locator('summary')).toContainText('Ascensor Sin escaleras en el mapa');
  await stepsOf(page).locator('summary').click();
  await expect(turnsOf(page).filter({ hasText: /Toma/ })).toHaveText(['Toma el ascensor']);
  await expect(page.getByText('No conocemos las cuestas.')).toBeVisible();
  await expectNoSidewaysScroll(page);
});

for (const [kind, change, words] of [
  ['is an estimate', { turns: undefined, estimated: true }, /≈ \d+\sm\s· Estimación/],
  ['was planned by the first release', { turns: undefined }, /≈ \d+\sm\s· Estimación/],
  ['may have steps', { mayHaveSteps: true }, /Puede haber escaleras/],
]) {
  test(`a step-free walk that ${kind} promises nothing`, async ({ page, demo }) => {
    await store(page, 'planner', { stepFree: true });
    const data = { origin: { placeId: WEST }, destination: { placeId: EAST }, transitPreferences: { stepFree: true } };
    const json = await (await page.request.post(`${demo}/v1/routes`, { data })).json();
    Object.assign(json.routes[0].legs[0].steps[0], change);
    await page.route('**/v1/routes', (route) => route.fulfill({ json }));
    await page.goto(demo + OVER_THE_HILL);
    await routesOf(page).first().click();
    await expect(stepsOf(page)).toContainText(words);
    await expect(stepsOf(page)).not.toContainText('Sin escaleras');
  });
}

test('an address is found and planned to, and a point takes its nearest', async ({ page, demo }) => {
  await page.goto(`${demo}/buscar?q=calle nogal 9`);
  await expect(addressesOf(page).first()).toHaveText(/^Calle del Nogal 9Ubicación aproximada · Areeta$/);
  await page.getByRole('searchbox').fill('7 c/ del nogal');
  await expect(addressesOf(page).first()).toHaveText('Calle del Nogal 7Areeta');
  await expectNoAxeFindings(page);

  await page.goto(`${demo}/mapa?p=geo:43.32965,-3.00941`);
  await expect(link(page.getByRole('region', { name: 'Calle del Nogal 7' }), 'Cómo llegar')).toHaveAttribute(
    'href',
    /Nogal/,
  );

  await page.goto(`${demo}/planificador?from=guggenheim`);
  await page.getByRole('button', { name: /^Destino:/ }).click();
  await page.getByRole('searchbox').fill('calle del nogal 7');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Destino: Calle del Nogal 7' })).toBeVisible();
  await expect(routesOf(page).first()).toBeVisible();

  await page.getByRole('button', { name: /^Destino:/ }).click();
  await button(page, 'Elegir en el mapa').click();
  const map = await loadedMap(page.getByRole('dialog'));
  const status = page.getByRole('dialog').getByRole('status').last();
  // Until the tap lands beside a stop, and not on one.
  let x = 40;
  await expect(async () => {
    await map.click({ position: { x: (x += 17), y: 380 } });
    await expect(status).toHaveText(/^(Calle|Travesía) /, { timeout: 2000 });
  }).toPass();
  const name = await status.innerText();
  await button(page, 'Usar este punto').click();
  await expect(page.getByRole('button', { name: `Destino: ${name}` })).toBeVisible();
  // The map opened at the end that was being changed.
  const [lat, lng] = new URL(page.url()).searchParams.get('to').split(':')[1].split(',').map(Number);
  expect(metresBetween({ lat, lng }, { lat: 43.32965, lng: -3.00941 })).toBeLessThan(1000);
});

test('search says that the streets are not loaded, and finds the address once they are', async ({ page, demo }) => {
  await page.route('**/v1/search?*', (route) => route.fulfill({ json: { results: [], lacksStreets: true } }));
  await page.goto(`${demo}/buscar?q=calle del nogal 7 areeta`);
  await expect(page.getByText(/Las calles de la ciudad aún no se han cargado/)).toBeVisible();
  await page.unrouteAll();
  await expect(addressesOf(page).first()).toContainText('Calle del Nogal 7', { timeout: 15_000 });
});

test('a ride to where the rider is ends at its last stop', async ({ page, context, demo }) => {
  await context.grantPermissions(['geolocation']);
  await moveTo(context, { lat: 43.2604, lng: -2.9178 });
  await page.goto(`${demo}/planificador?from=stop:2-17&to=here`);
  await routesOf(page).filter({ hasNotText: 'Todo a pie' }).first().click();
  await button(page, 'Empezar viaje').click();
  await expect.poll(async () => (await stored(page, 'ride'))?.current).toBeTruthy();
  const { destination, lastWalk, legs } = (await stored(page, 'ride')).current;
  expect([destination.placeId, lastWalk]).toEqual([
    `stop:${legs.at(-1).stops.at(-1).stopCode}`,
    { seconds: 0, metres: 0 },
  ]);
});

test('a ride gives the next turn, and stores nothing of where it began', async ({ page, context, demo }) => {
  const door = { lat: 43.2604, lng: -2.9178 };
  await context.grantPermissions(['geolocation']);
  await moveTo(context, door);
  await page.goto(`${demo}/planificador?to=stop:2-17`);
  await routesOf(page).last().click();
  await button(page, 'Empezar viaje').click();
  await expect.poll(async () => (await stored(page, 'ride'))?.current).toBeTruthy();
  const { way } = (await stored(page, 'ride')).current.legs[0].walk;
  for (const point of [...decodePath(way.encodedPolyline), ...way.turns])
    expect(metresBetween(door, point)).toBeGreaterThan(70);
  await expect(turnsOf(page).first()).toContainText('Calle de la Encina');

  const instruction = page.locator('section[data-phase]');
  await moveTo(context, way.turns[1]);
  await expect(instruction).toContainText(new RegExp(`En 10\\sm .*${way.turns[1].name}`));
  await expect(page.locator('[aria-current=step]')).toContainText(way.turns[1].name);
  await expect(page.locator('[data-marker=me]')).toHaveCount(1);
  await expectNoAxeFindings(page);

  await context.clearPermissions();
  await page.reload();
  await expect(turnsOf(page)).toHaveCount(way.turns.length);
  await expect(instruction).not.toContainText(/En \d+\sm/);
  await expectNoSidewaysScroll(page);
});

test.describe('on the device', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a stop’s first visit fetches no streets, and saving it keeps its area', async ({
    page,
    context,
    demo,
    line,
  }) => {
    line.target = demo;
    const heard = overhear(line);
    await visitHome(page, `${line.url}/paradas/2132`);
    await expect(rowsOf(page).first()).toBeVisible();
    expect(heard.filter((url) => url.startsWith('/v1/streets'))).toEqual([]);

    await page.getByRole('button', { name: /^Guardar parada/ }).click();
    await button(page.getByRole('dialog'), 'Guardar').click();
    await expectKept(page, 'demo', { lat: 43.262, lng: -2.9175 });

    await cut(line, context);
    await page.goto(line.url + OVER_THE_HILL);
    await routesOf(page).first().click();
    await expect(stepsOf(page).locator('summary')).toContainText('Escaleras');
    await page.goto(`${line.url}/buscar?q=clinica del mirador`);
    await expect(addressesOf(page).first()).toContainText('Clínica del Mirador');
    await page.getByRole('searchbox').fill('calle del nogal 7 areeta');
    await expect(page.getByText(/no están en este dispositivo/)).toBeVisible();
  });

  test('a visit to home keeps a small city, once the gateway has its streets', async ({
    page,
    context,
    demo,
    line,
  }) => {
    line.target = demo;
    let refusals = 0;
    line.intercept = (url, answer) => url === '/v1/streets' && refusals++ === 0 && answer.end('{"cells":[]}');
    await visitHome(page, line.url);
    await expectKept(page, 'demo');

    await cut(line, context);
    await page.goto(`${line.url}/buscar?q=calle del nogal 7 areeta`);
    await expect(addressesOf(page).first()).toContainText('Calle del Nogal 7');
  });

  test('an address that is found keeps its area', async ({ page, demo, line }) => {
    line.target = demo;
    await store(page, 'offline', { keepsAllStreets: false });
    await page.goto(`${line.url}/buscar?q=calle del nogal 7 areeta`);
    await expect(addressesOf(page).first()).toContainText('Calle del Nogal 7');
    await expectKept(page, 'demo', { lat: 43.32965, lng: -3.00941 });
  });

  test('one tap keeps the whole city, after a failure too', async ({ page, context, demo, line }) => {
    line.target = demo;
    await visitHome(page, `${line.url}/ajustes`);
    await expect(wholeCity(page)).toHaveAccessibleName(/^Guardar las calles de toda la ciudad \(\d+\skB\)/);
    line.intercept = (url, answer) => url.startsWith('/v1/streets/13-') && answer.writeHead(503).end();
    await wholeCity(page).check();
    const retry = page.getByRole('button', { name: /^No se han podido guardar todas las calles/ });
    await expect(retry).toBeVisible();
    await expectNoAxeFindings(page);
    line.intercept = () => false;
    await retry.click();
    await expect(wholeCity(page)).toHaveAccessibleName(/Guardadas · \d+\skB/);

    await cut(line, context);
    await page.reload();
    await expect(wholeCity(page)).toBeChecked();
    await expect(wholeCity(page)).toHaveAccessibleName(/Guardadas/);
    await page.goto(`${line.url}/buscar?q=calle del nogal 7 areeta`);
    await expect(addressesOf(page).first()).toContainText('Calle del Nogal 7');
    await expect(page.getByText(/no están en este dispositivo/)).toHaveCount(0);
  });

  test('nearby stops go by the walk, unknown to the gateway, and late walks move no row', async ({
    page,
    context,
    demo,
    line,
  }) => {
    const here = { lat: 43.2616, lng: -2.9206 };
    const { stops } = await (await page.request.get(`${demo}/v1/walks?lat=${here.lat}&lng=${here.lng}`)).json();
    const byWalk = stops.slice(0, 4).map(({ stopCode }) => `/paradas/${stopCode}`);
    const cards = page.getByRole('region', { name: 'Las más cercanas' }).getByRole('article');
    const shown = () => cards.locator('h3 a').evaluateAll((links) => links.map((own) => own.getAttribute('href')));
    line.target = demo;
    await visitHome(page, `${line.url}/ajustes`);
    await context.grantPermissions(['geolocation']);
    await moveTo(context, here);

    const held = [];
    line.intercept = (url, _, pass) => url.startsWith('/v1/streets') && held.push(pass);
    await page.goto(`${line.url}/cerca`);
    await expect(cards).toHaveCount(4);
    const byLine = await shown();
    expect(byLine).not.toEqual(byWalk);
    const heard = overhear(line);
    for (const pass of held) pass();
    await expect(cards.first()).toContainText(/a \d+\sm a pie/);
    expect(await shown()).toEqual(byLine);
    await button(page, 'Ordenar por camino').click();
    await expect.poll(shown).toEqual(byWalk);

    await link(page.getByRole('navigation'), 'Inicio').click();
    await expect(page.getByRole('region', { name: 'Cerca de ti' })).toContainText(/a \d+\sm a pie/);
    expect(heard.filter((url) => /43\.26|\/v1\/walks/.test(url))).toEqual([]);
  });

  for (const { feed, extract, now, point, address, found } of [
    {
      feed: 'newport/buses.zip',
      extract: 'newport',
      now: '2023-06-14T10:00:00+01:00',
      point: { lat: 51.5889, lng: -2.9995 },
      address: '140 Commercial Road',
      found: /^140 Commercial Road/,
    },
    {
      feed: 'newyork/subway.zip',
      extract: 'manhattan',
      now: '2018-05-09T10:00:00-04:00',
      point: { lat: 40.7587, lng: -73.9787 },
      address: '304 W 34th St',
      found: /^304 West 34th Street/,
    },
  ]) {
    const from = `geo:${point.lat},${point.lng}`;
    const osm = `../streets/${extract}.osm.pbf`;
    test(`real streets: with the network cut, ${address} is found and planned to`, async ({
      page,
      context,
      start,
      line,
    }) => {
      test.skip(lacksRealFeeds(feed, osm), `YALLEGA_TEST_FEEDS has no ${feed} or ${osm}`);
      test.slow();
      const files = ['--gtfs', realFeed(feed), '--osm', realFeed(osm)];
      line.target = await start(['--offline', ...files, '--network-id', extract, '--now', now]);
      const ask = async (path) => (await page.request.get(line.target + path)).json();
      await expect.poll(async () => (await ask('/health')).streets.state, { timeout: 120_000 }).toBe('ready');
      const { storageId } = await ask('/v1/edition');
      await store(page, 'preferences', { selectedLocale: 'en' }, storageId);
      await visitHome(page, line.url, storageId);
      await expectKept(page, storageId);

      await cut(line, context);
      await page.goto(`${line.url}/planificador?from=${from}`);
      await page.getByRole('button', { name: /^To:/ }).click();
      await page.getByRole('searchbox').fill(address);
      // It need not be the first: on a busy machine it comes late, and goes below the stations.
      await expect(link(page, CREDIT)).toHaveAttribute('href', 'https://www.openstreetmap.org/copyright');
      await addressesOf(page).filter({ hasText: found }).first().click();
      await expect(page.getByText(/planned on the saved timetable/)).toBeVisible();
      await routesOf(page).first().click();
      await stepsOf(page).locator('summary').last().click();
      await expect(turnsOf(page).last()).toContainText(/Road|Street|Avenue/);
      await expect(stepsOf(page)).not.toContainText('Estimate');
      await expect(link(page.getByRole('main'), CREDIT).first()).toBeVisible();
    });
  }
});
