import { expectNoAxeFindings, expectNoSidewaysScroll, loadedMap, paintedPixels } from './checks';
import { expect, test } from './fixtures';

test('each poster has a preview, opens in a frame, zooms and leads back', async ({ page, request, demo: url }) => {
  await page.goto(`${url}/planos`);
  const cards = page.getByRole('main').getByRole('listitem');
  await expect(cards).toContainText(Array(4).fill('sin conexión'));
  await expect
    .poll(() => cards.locator('img').evaluateAll((images) => images.filter((image) => image.naturalWidth > 0).length))
    .toBe(4);
  await expectNoAxeFindings(page);

  await cards.getByRole('link', { name: /líneas nocturnas/ }).press('Enter');
  await expect(page).toHaveURL(`${url}/planos/mapa-buses-nocturnos-bilbao`);
  await expect(page).toHaveTitle(/^Plano de líneas nocturnas/);
  await expect(page.locator('meta[name=description]')).toHaveAttribute(
    'content',
    'Las líneas nocturnas y sus paradas.',
  );
  const map = await loadedMap(page);
  const night = (await (await request.get(`${url}/v1/lists/lines`)).json()).lines.filter((line) => line.isNocturnal);
  const legend = page.getByRole('group', { name: /Elige una línea/ }).getByRole('button');
  await expect(legend).toHaveText(night.map(({ lineNumber }) => lineNumber));
  await expect.poll(() => paintedPixels(map, night[0].color)).toBeGreaterThan(0);
  const painted = await paintedPixels(map, night[0].color);
  await page.getByRole('button', { name: 'Alejar' }).click();
  await expect.poll(() => paintedPixels(map, night[0].color)).toBeLessThan(painted);

  await legend.first().press('Space');
  await expect(legend.first()).toHaveAttribute('aria-pressed', 'true');
  await expect(map.locator(`path[stroke="${night[0].color}"]`).first()).toBeAttached();
  await expectNoAxeFindings(page);
  await page.getByRole('button', { name: 'Volver' }).click();
  await expect(page).toHaveURL(`${url}/planos`);

  for (const [slug, title] of [
    ['mapa-metro-tren-tranvia', /^Plano de metro/],
    ['mapa-lineas-bus-bilbao', /^Plano de líneas de/],
    ['mapa-paradas-bus-bilbao', /^Plano de paradas de/],
  ]) {
    await page.goto(`${url}/planos/${slug}`);
    await expect(await loadedMap(page)).toHaveAccessibleName(title);
  }
  await expectNoSidewaysScroll(page);
  await page.goto(`${url}/planos/otro`);
  await expect(page.getByText('La página /planos/otro no existe.')).toBeVisible();
});

test('an edition’s external map is shown in the frame instead', async ({ page, demo: url }) => {
  await page.route('**/external', (route) => route.fulfill({ contentType: 'text/html', body: 'Plano oficial' }));
  await page.route('**/planos/*', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace('"kind":"lines"', `$&,"externalUrl":"${url}/external"`);
    await route.fulfill({ response, body });
  });
  await page.goto(`${url}/planos/mapa-lineas-bus-bilbao`);
  await expect(page.frameLocator('iframe[title^="Plano de líneas"]').getByText('Plano oficial')).toBeVisible();
});
