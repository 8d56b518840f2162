import { decodePath } from '../transit/catalog/shapes/polyline';
import { pointBetween } from '../transit/geo';
import { expectNoAxeFindings, expectNoSidewaysScroll, loadedMap, paintedPixels } from './checks';
import { expect, nowFlags } from './fixtures';
import { test, visitHome } from './offline-helpers';

const DEMO = ['--demo', ...nowFlags('12:00')];
const infoWindow = (page, name) => page.getByRole('region', { name, exact: true });
const accentOf = (page) => page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--accent'));
const paneOf = (map, name) => map.locator(`.leaflet-${name}-pane`);
/** In the default light theme streets are white, and nothing else on the ground is. */
const streetPixels = (map) => paintedPixels(paneOf(map, 'ground'), '#ffffff');
const STREET_INK = '#424a5b';

function streetRequests(page) {
  const asked = [];
  page.context().on('request', (request) => request.url().includes('/v1/streets') && asked.push(request.url()));
  return asked;
}

async function expectStreets(page) {
  const map = await loadedMap(page);
  await expect.poll(() => streetPixels(map)).toBeGreaterThan(10_000);
  await expect.poll(() => paintedPixels(paneOf(map, 'streetNames'), STREET_INK)).toBeGreaterThan(20);
}

test('a rider finds a place, saves it, taps a stop and views its arrivals', async ({ page, context, demo: url }) => {
  await page.goto(`${url}/mapa`);
  const map = await loadedMap(page);
  await page.getByRole('searchbox').fill('gugenheim museoa');
  await page.getByRole('region', { name: 'Resultados' }).getByRole('button').first().click();
  await expect(page).toHaveURL(`${url}/mapa?p=guggenheim`);
  const museum = infoWindow(page, 'Museo Guggenheim');
  await expect(museum.getByRole('link', { name: 'Cómo llegar' })).toHaveAttribute(
    'href',
    '/planificador?to=guggenheim',
  );
  await museum.getByRole('button', { name: 'Guardar lugar' }).click();
  await page.getByRole('textbox').fill('Trabajo');
  await page.keyboard.press('Enter');
  await expect(museum.getByRole('button', { name: /^Quitar/ })).toBeVisible();
  await page.reload();
  await loadedMap(page);
  await page.getByRole('searchbox').click();
  await expect(page.getByRole('region', { name: 'Tus lugares' }).getByRole('button')).toContainText('Trabajo');
  await page.keyboard.press('Escape');

  // The rider stands at a stop, so that it comes to the middle of the map.
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 43.2748, longitude: -2.944 });
  await page.getByRole('button', { name: 'Mi ubicación' }).click();
  await expect(map.locator('[data-marker=me]')).toBeInViewport();
  await map.click();
  const stop = infoWindow(page, 'Araneko');
  await expect(stop.getByRole('listitem').first()).toBeVisible();
  await expect(page).toHaveURL(/\/mapa\?sc=113[01]#map=/);
  await expectNoAxeFindings(page);
  await stop.getByRole('link', { name: 'Ver llegadas' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Araneko');
  await page.goBack();
  await expect(stop).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test('on a wide screen, by keyboard alone, in either scheme', async ({ page, demo }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${demo}/mapa?sc=2150`);
  const map = await loadedMap(page);
  const stop = infoWindow(page, 'Artxanda');
  await expect(stop.getByRole('heading')).toBeFocused();
  await expect(page.getByRole('region', { name: 'Paradas de esta zona' }).getByRole('link').first()).toContainText(
    'Artxanda',
  );
  await page.keyboard.press('Escape');
  await expect(stop).toBeHidden();
  await expect(map).toBeFocused();
  await expect(page.getByText('Flechas para moverte')).toBeVisible();

  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  const point = infoWindow(page, 'Travesía de las Hayas 169');
  await expect(point.getByRole('heading')).toBeFocused();
  await expect(page).toHaveURL(/\?p=geo%3A43\.274\d*%2C-2\.9[12]\d*#map=/);
  await page.keyboard.press('Escape');
  await expect(point).toBeHidden();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(stop).toBeVisible();

  const light = await accentOf(page);
  await expect.poll(() => paintedPixels(map, light)).toBeGreaterThan(0);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => paintedPixels(map, light)).toBe(0);
  await expect.poll(async () => paintedPixels(map, await accentOf(page))).toBeGreaterThan(0);
  await expectNoAxeFindings(page);
});

test('a link draws a line or one itinerary, and says what it cannot find', async ({ page, request, demo: url }) => {
  const { name, color, directions } = await (await request.get(`${url}/v1/lines/56`)).json();
  const { itineraryCode, destination } = directions[1];
  for (const [query, paths, text] of [
    ['sc=56', 2, name],
    [`l=56&it=${itineraryCode}`, 1, `Hacia ${destination}`],
    ['l=56&it=gone&p=nowhere', 2, 'Ese recorrido ya no existe'],
  ]) {
    await page.goto(`${url}/mapa?${query}`);
    await expect(infoWindow(page, name)).toContainText(text);
    await expect((await loadedMap(page)).locator(`path[stroke="${color}"]`)).toHaveCount(2 * paths);
  }
  await expect(page.getByText('No encontramos ese lugar.')).toBeVisible();
  await page.goto(`${url}/mapa?sc=<i>9`);
  await expect(page.getByText('No hay ninguna parada ni línea con el código <i>9.')).toBeVisible();
});

test('a line is searched for, turned round and tapped, and Back closes its window', async ({ page, demo }) => {
  await page.goto(`${demo}/mapa`);
  await page.getByRole('searchbox').fill('56');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Hacia / }).click();
  await page.getByRole('button', { name: 'Cambiar de sentido' }).click();
  await expect(page.getByRole('link', { name: 'Ver la línea' })).toHaveAttribute('href', '/lineas/56?dir=1');
  await page.goBack();
  await expect(page).toHaveURL(`${demo}/mapa`);

  const get = async (path) => (await page.request.get(demo + path)).json();
  const metro = (await get('/v1/lists/lines')).lines.find(({ lineNumber }) => lineNumber === 'L1');
  const { itineraries } = await get(`/v1/lines/${metro.lineCode}/shapes`);
  const [end, next] = decodePath(itineraries[0].polyline);
  const { lat, lng } = pointBetween(end, next, 0.5);
  await page.goto(`${demo}/mapa?#map=17/${lat}/${lng}`);
  await (await loadedMap(page)).click();
  await expect(
    page.getByRole('link', { name: 'Ver la línea' }).or(page.getByRole('button', { name: /^L1 / })),
  ).toBeVisible();
});

test('the map reads while tiles hang, and recovers from missing data and location', async ({
  page,
  serve,
  operator,
}) => {
  const tiles = await operator(() => undefined);
  const url = await serve([...DEMO, '--tiles', `${tiles.url}/{z}/{x}/{y}.png`]);
  await page.addInitScript(() => (navigator.geolocation.getCurrentPosition = (_, fail) => fail({ code: 1 })));
  const asked = streetRequests(page);
  await page.route('**/v1/shapes', (route) => route.fulfill({ status: 400 }), { times: 1 });
  await page.goto(`${url}/mapa?p=guggenheim`, { waitUntil: 'commit' });
  await expect(page.getByText('Ha ocurrido un error al obtener los datos del mapa.')).toBeVisible();
  await page.getByRole('button', { name: 'Reintentar' }).click();

  const map = await loadedMap(page);
  await expect.poll(async () => paintedPixels(map, await accentOf(page))).toBeGreaterThan(0);
  await expect.poll(() => tiles.requests.at(0)?.url).toMatch(/^\/\d+\/\d+\/\d+\.png$/);
  await expect(page.getByRole('link', { name: /© OpenStreetMap/ })).toBeInViewport();
  await page.getByRole('button', { name: 'Mi ubicación' }).click();
  await expect(page.getByText('no tiene permiso para usar tu ubicación')).toBeVisible();
  expect(asked).toEqual([]);
});

test('streets that could not be had are drawn as soon as they can', async ({ page, context, demo }) => {
  const asked = streetRequests(page);
  await context.route('**/v1/streets/**', (route) => route.abort());
  await page.goto(`${demo}/mapa?p=guggenheim`);
  const map = await loadedMap(page);
  await expect.poll(() => asked.filter((url) => url.includes('/13-'))).not.toEqual([]);
  expect(await streetPixels(map)).toBe(0);
  await context.unrouteAll();
  await expectStreets(page);
  await expect(page.getByRole('link', { name: /OpenStreetMap/ })).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('streets that were seen are drawn with the network cut', async ({ page, context, demo, line }) => {
    line.target = demo;
    await visitHome(page, line.url);
    await page.goto(`${line.url}/mapa?p=guggenheim`);
    await expectStreets(page);
    line.isCut = true;
    await context.setOffline(true);
    await page.reload();
    await expectStreets(page);
  });
});
