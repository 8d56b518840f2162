import { button, expect, link, test } from './fixtures';

const MOYUA = { latitude: 43.2631, longitude: -2.9351 };
const cardsIn = (page, name) => page.getByRole('region', { name }).getByRole('article');

test('a stop is shared, and leads to the map, to directions and to the stops around it', async ({
  page,
  context,
  demo,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${demo}/paradas/6114`);
  const main = page.getByRole('main');
  await expect(link(main, 'Mapa')).toHaveAttribute('href', '/mapa?sc=6114');
  await expect(link(main, 'Cómo llegar')).toHaveAttribute('href', '/planificador?to=stop%3A6114');
  await button(page, 'Compartir').click();
  await expect(page.getByText('Enlace copiado')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${demo}/paradas/6114`);

  await button(page, 'Más opciones').click();
  await link(page, 'Paradas cercanas').click();
  await expect(cardsIn(page, 'Las más cercanas').first()).toContainText(/a \d+ m/);
  await expect(main.locator('a[href="/paradas/6114"]')).toHaveCount(0);
});

test('once allowed, home shows the nearest stops unasked; far away there are none', async ({ page, context, demo }) => {
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation(MOYUA);
  await page.goto(demo);
  await expect(cardsIn(page, 'Cerca de ti').first()).toContainText('Moyua');
  await link(page, 'Ver más').click();
  await expect(cardsIn(page, 'Las más cercanas').first().getByRole('listitem').first()).toBeVisible();
  await expect(cardsIn(page, 'Un poco más lejos').last().getByRole('listitem').first()).toBeVisible();

  await context.setGeolocation({ ...MOYUA, accuracy: 3000 });
  await button(page, 'Actualizar tu ubicación').click();
  await expect(page.getByText(/margen de error de 3\skm/)).toBeVisible();

  await context.setGeolocation({ latitude: 40.4, longitude: -3.7 });
  await button(page, 'Actualizar tu ubicación').click();
  await expect(page.getByText('No hay paradas cerca de aquí.')).toBeVisible();
});

test('waiting, no permission, no service and no fix each say so', async ({ page, demo }) => {
  await page.addInitScript(() => {
    navigator.geolocation.getCurrentPosition = (_, onError) => (window.fail = (code) => onError({ code }));
  });
  await page.goto(`${demo}/cerca`);
  for (const [code, text] of [
    [1, 'no tiene permiso para usar tu ubicación'],
    [2, 'La ubicación del dispositivo está desactivada'],
    [3, 'No se ha podido obtener tu ubicación'],
  ]) {
    await expect(page.getByText('Buscando tu ubicación…')).toBeVisible();
    await page.waitForFunction(() => window.fail);
    await page.evaluate((given) => window.fail(given), code);
    await expect(page.getByText(text)).toBeVisible();
    await button(page, 'Reintentar').click();
  }
});
