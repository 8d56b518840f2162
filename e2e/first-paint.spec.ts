import { feedOf } from './feed';
import { button, expect, nowFlags, rowsOf, store, test, titleOf } from './fixtures';

/** Holds the app's scripts back, and returns the function that lets them run. */
async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  return release;
}

test.beforeEach(({ context }) => context.addInitScript(() => (document.adoptedStyleSheets = [])));

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a stop, its line and the posters can be read, and each has its title and address', async ({ page, demo }) => {
    const canonical = page.locator('link[rel=canonical]');
    await page.goto(`${demo}/paradas/06114?from=poster`);
    await expect(rowsOf(page).first()).toHaveAccessibleName(/^Línea \w+ hacia .+, (ahora|en \d+ minutos?)/);
    await expect(rowsOf(page).first().locator('[aria-hidden]').first()).toHaveCSS('display', 'flex');
    await expect(page).toHaveTitle(/^Parada 6114 de [^|]+$/);
    await expect(canonical).toHaveAttribute('href', `${demo}/paradas/6114`);

    await page.getByRole('link', { name: /^01 / }).click();
    await expect(page.getByRole('link', { name: /^Gran Vía 36/ })).toHaveCSS('display', 'grid');
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /horarios de la línea 01/);
    await expect(canonical).toHaveAttribute('href', `${demo}/lineas/01`);
    await page.getByRole('link', { name: 'Líneas', exact: true }).click();
    await expect(page.getByRole('link', { name: /^G1 / })).toBeVisible();
    await page.getByRole('link', { name: 'Planos' }).click();
    await page.getByRole('link', { name: /nocturn/i }).click();
    await expect(page).toHaveTitle(/nocturn/i);
    await expect(page.getByRole('main').locator('img')).toBeVisible();
    await expect(canonical).toHaveAttribute('href', `${demo}/planos/mapa-buses-nocturnos-bilbao`);

    for (const path of ['/paradas/0', '/lineas/0', '/lineas/01/rutas/0', '/planos/0']) {
      expect((await page.goto(demo + path)).status(), path).toBe(404);
      await expect(page.getByText(/no existe|no está en el horario/)).toBeVisible();
    }
  });
});

test('the app takes over with no jump, no second request and nothing but its first chunk', async ({
  page,
  serveFeed,
}) => {
  const lines = [...'123456789'].map((line) => ({ line, calls: `A 14:0${line}, B 14:30` }));
  const url = await serveFeed(feedOf(lines), nowFlags('10:00'));
  const places = () =>
    page
      .locator('#root :is(h1, h2, a, button)')
      .evaluateAll((all) => all.map((one) => `${one.textContent} ${JSON.stringify(one.getBoundingClientRect())}`));
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const releaseScripts = await holdScripts(page);
  await store(page, 'preferences', { preferredThemeName: 'V2_DarkBlack' }, 'bilbao');

  await page.goto(`${url}/paradas/A`, { waitUntil: 'commit' });
  await expect(page.locator('#seeds')).toBeAttached();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await page.evaluate(() => document.fonts.ready);
  await rowsOf(page).nth(3).focus();
  await page.evaluate(() => scrollTo(0, 200));
  const before = await places();
  const drawn = await titleOf(page).elementHandle();
  expect(asked.filter((path) => path.endsWith('.css'))).toEqual([]);
  releaseScripts();
  await page.waitForFunction((title) => !title.isConnected, drawn);

  expect(await places()).toEqual(before);
  await expect(rowsOf(page).nth(3)).toBeFocused();
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('/assets/start-')),
  );
  expect(asked.filter((path) => /^\/(v1\/(stops|lists)|time)|app-.*\.css$|leaflet|Map|firebase/i.test(path))).toEqual(
    [],
  );
  await page.keyboard.press('Enter');
  await expect(button(page, 'Fijar arriba')).toBeVisible();
});

test('a feed’s text stays text in the page, and search engines are shown the way', async ({
  page,
  request,
  serveFeed,
}) => {
  const name = "</script></title><img src=x>$& $' Bus";
  const url = await serveFeed(feedOf(['A 14:00, B 14:30'], { stops: { A: { name } } }), [
    '--public-url',
    'https://bus.example.org',
  ]);
  await page.goto(`${url}/paradas/A`);
  await expect(titleOf(page)).toContainText('<img src=x>$& $');
  const html = await (await request.get(`${url}/paradas/A`)).text();
  expect([html.includes('<img src=x'), html.split('</title>').length]).toEqual([false, 2]);

  expect(await (await request.get(`${url}/robots.txt`)).text()).toContain(
    'Sitemap: https://bus.example.org/sitemap.xml',
  );
  expect(await (await request.get(`${url}/sitemap.xml`)).text()).toMatch(
    /org\/lineas\/1<.*org\/planos\/mapa-.*org\/paradas\/B</s,
  );
  const script = await request.get(url + /src="(\/assets\/[^"]+\.js)"/.exec(html)[1], {
    headers: { 'accept-encoding': 'br' },
  });
  expect(script.headers()).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
});
