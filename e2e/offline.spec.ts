import { lacksRealFeeds, realFeed } from '../gateway/testing/real-feeds';
import { loadedMap, paintedPixels } from './checks';
import { button, expect, link, rowsOf, titleOf } from './fixtures';
import { test, visitHome } from './offline-helpers';

test.use({ serviceWorkers: 'allow' });

const goTo = (page, section) => link(page.getByRole('navigation'), section).click();

test('real feeds: after one visit to home, everything works with the network cut', async ({
  page,
  context,
  start,
  line,
}) => {
  test.skip(lacksRealFeeds('bilbao/bizkaibus.zip'), 'YALLEGA_TEST_FEEDS has no bilbao/');
  test.slow();
  line.target = await start(['--offline', '--feeds', realFeed('bilbao'), '--now', '2027-01-13T09:00:00Z']);
  await visitHome(page, line.url, 'bilbao');
  line.isCut = true;
  await context.setOffline(true);
  await page.reload();

  await link(page, 'Parada, línea o dirección').click();
  await page.getByRole('searchbox').fill('plentzia');
  await page
    .getByRole('link', { name: /Plentzia.*Metro Bilbao/ })
    .first()
    .click();
  await expect(rowsOf(page).first()).toHaveAccessibleName(/^Línea L1 hacia /);
  await expect(page.getByText(/estas horas son del horario guardado/)).toBeVisible();

  await page.goto(`${line.url}/lineas/56`);
  await button(page, 'Horarios').click();
  await expect(page.locator('tbody tr').nth(10)).toBeVisible();
  await page.keyboard.press('Escape');
  await link(page, 'Mapa').click();
  const map = await loadedMap(page);
  await expect.poll(() => paintedPixels(map, '#3F2794')).toBeGreaterThan(200);

  await page.goto(`${line.url}/planos`);
  await expect(page.getByText(/^Disponible sin conexión/)).toHaveCount(4);
  await page.getByRole('link', { name: /nocturn/i }).click();
  await loadedMap(page);

  await page.goto(`${line.url}/planificador?from=guggenheim&to=stop:2-30`);
  await expect(page.getByText(/calculado con el horario guardado/)).toBeVisible();
  await page.locator('a[href^="/planificador/ruta"]').first().click();
  await expect(page.getByRole('main')).toContainText('Plentzia');

  await page.goto(`${line.url}/ajustes`);
  await expect(page.getByText(/^Horarios guardados el 13 de enero de 2027 · \d+\skB$/)).toBeVisible();
  await page.getByRole('button', { name: /^Idioma/ }).click();
  await page.getByRole('radio', { name: 'Euskara' }).check();
  await button(page, 'Aceptar').click();
  await expect(page.getByText('Konexiorik gabe erabiltzeko prest')).toBeVisible();
});

test('on a slow line the timetable shows at once, and live data replaces it', async ({ page, demo, line }) => {
  line.target = demo;
  await visitHome(page, line.url);
  const held = [];
  line.intercept = (url, _, pass) => url.startsWith('/v1/stops/') && held.push(pass);
  await page.goto(`${line.url}/paradas/2-8`);
  await expect(page.getByText('Buscando datos en directo…')).toBeVisible();
  await expect(rowsOf(page).first()).toHaveAccessibleName(/según horario/);
  line.intercept = () => false;
  for (const pass of held) pass();
  await expect(page.getByText(/^En directo \(simulado\)/)).toBeVisible();

  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  const { icons, shortcuts, display } = JSON.parse(data);
  expect([errors, display, shortcuts.length]).toEqual([[], 'standalone', 6]);
  for (const { src } of icons) expect((await page.request.get(demo + src)).headers()['content-type']).toBe('image/png');
});

test('a new release waits for typing to end, and the old tab works meanwhile', async ({ page, demo, line }) => {
  line.target = demo;
  await visitHome(page, line.url);
  await goTo(page, 'Líneas');
  await page.getByRole('searchbox').fill('arang');
  await page.evaluate(() => (window.isOldTab = true));

  // The next release has other files, and the gateway no longer has this one's.
  const script = await (await page.request.get(`${demo}/service-worker.js`)).text();
  const next = script.replace(/"id":"/, '$&next').replace(/"files":\[.*?\]/, '"files":[]');
  line.intercept = (url, answer) =>
    (url === '/service-worker.js' && answer.writeHead(200, { 'content-type': 'text/javascript' }).end(next)) ||
    (url.startsWith('/assets/') && answer.writeHead(404).end());
  await page.evaluate(() => void (window.oldWorker = navigator.serviceWorker.controller));
  // The rider returns more than once, since a look for a release joins any that is already under way.
  const hasChangedOnReturn = () => {
    document.dispatchEvent(new Event('visibilitychange'));
    return navigator.serviceWorker.controller !== window.oldWorker;
  };
  await expect.poll(() => page.evaluate(hasChangedOnReturn), { intervals: [1000] }).toBe(true);

  const oldChunk = /"(\/assets\/ThemePage-[^"]+\.js)"/.exec(script)[1];
  expect(
    await page.evaluate(async (path) => [(await fetch(path, { cache: 'no-store' })).status, window.isOldTab], oldChunk),
  ).toEqual([200, true]);
  await Promise.all([page.waitForEvent('load'), page.getByRole('searchbox').blur()]);
  await expect(titleOf(page)).toHaveText('Líneas');
  await expect(page.getByRole('searchbox')).toHaveValue('arang');
});
