import { readFileSync } from 'node:fs';
import { feedOf } from './feed';
import { button, expect, link, nowFlags, rowsOf, store, stored, test, titleOf } from './fixtures';

async function saveAs(page, alias) {
  await page.getByRole('button', { name: 'Guardar parada' }).click();
  await page.getByRole('textbox', { name: 'Nombre' }).fill(alias);
  await page.keyboard.press('Enter');
}

test('a stop is saved with an alias, pinned, renamed and removed, and each step outlasts a reload', async ({
  page,
  demo: url,
}) => {
  await page.goto(`${url}/paradas/06114`);
  await saveAs(page, '  ');
  await expect(page.getByText('Escribe un nombre.')).toBeVisible();
  await page.getByRole('textbox').fill('x'.repeat(61));
  await expect(page.getByText('El nombre puede tener hasta 60 caracteres.')).toBeVisible();
  await page.getByRole('textbox').fill('<b>Casa</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Parada guardada')).toBeVisible();

  await page.getByRole('button', { name: /^Línea G1/ }).click();
  await page.getByRole('button', { name: 'Fijar arriba' }).click();
  await expect(rowsOf(page).first()).toHaveAccessibleName(/^Línea G1 hacia Elorrieta, fijada/);

  await page.goto(url);
  const card = page.getByRole('article', { name: '<b>Casa</b>' });
  await expect(card.getByRole('listitem').first()).toContainText('Línea G1 hacia Elorrieta');
  await card.getByRole('link').click();
  await button(page, 'Más opciones').click();
  await button(page, 'Cambiar el nombre').click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Trabajo');
  await page.keyboard.press('Enter');

  await page.goto(url);
  await page.getByRole('article', { name: 'Trabajo' }).getByRole('button').click();
  await page
    .getByRole('dialog', { name: '¿Quitar «Trabajo» de tus paradas?' })
    .getByRole('button', { name: 'Quitar' })
    .click();
  await page.reload();
  await expect(page.getByText('No tienes paradas guardadas')).toBeVisible();
});

test('two tabs keep each other’s stops', async ({ page, context, demo: url }) => {
  const other = await context.newPage();
  const home = await context.newPage();
  await Promise.all([page.goto(`${url}/paradas/6114`), other.goto(`${url}/paradas/2-8`), home.goto(url)]);
  await saveAs(page, 'Casa');
  await expect(home.getByRole('region', { name: 'Tus paradas' }).getByRole('heading', { level: 3 })).toHaveText([
    'Casa',
  ]);
  await saveAs(other, 'Metro');
  await expect(home.getByRole('region', { name: 'Tus paradas' }).getByRole('heading', { level: 3 })).toHaveText([
    'Casa',
    'Metro',
  ]);
});

test('a search survives Back, and the stops seen are offered until cleared', async ({ page, demo: url }) => {
  await page.goto(`${url}/buscar`);
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('BEGONA');
  await page
    .getByRole('link', { name: /Basílica de Begoña Parada/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Basílica de Begoña');
  await page.getByRole('button', { name: 'Volver' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('BEGONA');

  await page.getByRole('button', { name: 'Borrar la búsqueda' }).click();
  await expect(page).toHaveURL(/\/buscar$/);
  await page.reload();
  const recent = page.getByRole('region', { name: 'Vistas hace poco' });
  await expect(recent.getByRole('link')).toContainText('Basílica de Begoña');
  await recent.getByRole('button', { name: 'Borrar todas' }).click();
  await expect(recent).toHaveCount(0);
});

test('the language is kept', async ({ page, demo: url }) => {
  await page.goto(`${url}/ajustes`);
  await page.getByRole('button', { name: /^Idioma/ }).click();
  await page.getByRole('radio', { name: 'English' }).check();
  await button(page, 'Aceptar').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  await page.goto(`${url}/paradas/6114`);
  await expect(rowsOf(page).first()).toHaveAccessibleName(/^Line \w+ towards/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('with storage blocked the app works, and does not claim to have saved', async ({ page, demo: url }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
  await page.goto(`${url}/paradas/6114`);
  await saveAs(page, 'Casa');
  await expect(page.getByRole('alert')).toContainText('Este navegador no deja guardar más datos');
  await expect(page.getByText('Parada guardada')).toHaveCount(0);
});

const savedStop = (stopCode, name) => ({ stopCode, name });
const namesIn = (page, title) => page.getByRole('region', { name: title }).getByRole('link');

test('a line and a place are saved, and are one tap from home', async ({ page, demo }) => {
  await page.goto(`${demo}/lineas/56`);
  await button(page, 'Guardar línea').click();
  await page.getByRole('textbox', { name: 'Nombre' }).fill('La mía');
  await button(page, 'Guardar').click();
  await link(page.getByRole('navigation'), 'Inicio').click();
  await button(page, 'Añadir un lugar').click();
  await page.getByRole('searchbox').fill('guggenheim');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Museo Guggenheim/ })
    .first()
    .click();
  await page.getByRole('textbox', { name: 'Nombre' }).fill('Museo');
  await button(page, 'Guardar').click();

  await page.reload();
  await expect(link(page, 'Museo')).toHaveAttribute('href', /^\/planificador\?to=./);
  await link(page, '56 La mía').click();
  await expect(titleOf(page)).toHaveText('La mía');
});

test('favourites are put in order by keyboard, exported, and merged into another device’s', async ({
  page,
  browser,
  demo,
}) => {
  await store(page, 'favourites', { stopFavs: [savedStop('6114', 'Casa'), savedStop('2-8', 'Metro')] });
  await page.goto(demo);
  await link(page, 'Editar').click();
  await button(page, 'Bajar Casa').press('Enter');
  await expect(namesIn(page, 'Tus paradas')).toContainText(['Metro', 'Casa']);
  await expect(button(page, 'Bajar Casa')).toBeFocused();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Exportar a un archivo').click()]);
  const buffer = readFileSync(await download.path());

  const other = await (await browser.newContext()).newPage();
  await store(other, 'favourites', { stopFavs: [savedStop('6114', 'Piso')] });
  await other.goto(`${demo}/favoritos`);
  const choose = (content) =>
    other
      .locator('input[type=file]')
      .setInputFiles({ name: 'copia.json', mimeType: 'application/json', buffer: content });
  await choose(buffer.subarray(0, 200));
  await expect(
    other.getByText('Ese archivo no es una copia de favoritos de Ya Llega, o está incompleto.'),
  ).toBeVisible();
  // As Notepad's "Unicode" saves it.
  await choose(Buffer.from(`\ufeff${buffer.toString()}`, 'utf16le'));
  await expect(other.getByText('1 favorito añadido.')).toBeVisible();
  await expect(namesIn(other, 'Tus paradas')).toContainText(['Piso', 'Metro']);
  await other.context().close();
});

test('damaged storage keeps what can be read, and newer storage is left as it is', async ({ page, demo }) => {
  await store(page, 'favourites', { stopFavs: [savedStop('6114', 'Casa'), 7], lineFavs: 'torn' });
  await page.goto(demo);
  await expect(page.getByRole('alert')).toContainText('estaba dañada');
  await expect(page.getByRole('article', { name: 'Casa' })).toBeVisible();

  const newer = JSON.stringify({ version: 99, data: { stopFavs: [savedStop('2-8', 'Metro')] } });
  await page.evaluate((text) => localStorage.setItem('yallega:demo:favourites', text), newer);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('versión más reciente');
  await expect(page.getByRole('article', { name: 'Metro' }).getByRole('listitem').first()).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('yallega:demo:favourites'))).toBe(newer);
});

test('rider case 13: a saved stop is found again when renumbered, and kept when dropped', async ({
  page,
  serveFeed,
}) => {
  const feedWith = (code) => {
    const stops = { A: { code, name: 'Autonomía 41' }, B: { code: '2', name: 'La Casilla' } };
    return feedOf([{ line: '56', calls: code ? 'A 10:03, B 10:13, C 10:23' : 'B 10:13, C 10:23' }], { stops });
  };
  /** The same device, on the next release of the feed. */
  async function openWith(code, favourites) {
    const url = await serveFeed(feedWith(code), nowFlags('10:00'));
    await page.goto(`${url}/app`);
    await page.evaluate(
      (data) => localStorage.setItem('yallega:bilbao:favourites', JSON.stringify({ version: 1, data })),
      favourites,
    );
    await page.goto(url);
  }
  const card = page.getByRole('article', { name: 'Casa' });
  const favourites = () => stored(page, 'favourites', 'bilbao');
  const lineFavs = [{ lineCode: '56', favName: 'La mía', lineNumber: '56', name: '', transportTypeCode: '1' }];

  await openWith('7309', {
    stopFavs: [savedStop('7309', 'Casa')],
    lineFavs,
    pins: [{ stopCode: '7309', lineCode: '56', lineDir: 0 }],
  });
  await expect(card).toContainText('Autonomía 41 · 7309');

  await openWith('7400', await favourites());
  await expect(card).toContainText('Autonomía 41 · 7400');
  await expect(card.getByRole('listitem')).toContainText(/Línea 56 hacia .*, fijada/);

  await openWith(undefined, await favourites());
  await expect(card).toContainText('Esta parada ya no aparece en el horario');
  await expect(card.getByRole('link').first()).toContainText('La Casilla');
  await expect(link(page, '56 La mía')).toBeVisible();
  expect(await favourites()).toMatchObject({ stopFavs: [savedStop('7400', 'Casa')], pins: [{ stopCode: '7400' }] });
});

test('a stop list from before a renumbering neither moves nor merges favourites', async ({ page, demo }) => {
  const { stops } = await (await page.request.get(`${demo}/v1/lists/stops`)).json();
  const [, stopName, lat, lng, , , , , , towards] = stops.find(([code]) => code === '6114');
  const stop = { stopName, lat, lng, towards };
  const stopFavs = [
    { ...stop, ...savedStop('6114', 'Casa') },
    { ...stop, ...savedStop('9999', 'La de antes') },
  ];
  const stale = stops.map((record) => (record[0] === '6114' ? record.with(0, '9000').with(8, '9000') : record));
  await page.route('**/v1/lists/stops', (route) => route.fulfill({ json: { stops: stale } }));
  await store(page, 'favourites', { stopFavs });
  await page.goto(demo);

  // Both stand for one stop, which has one card.
  await expect(page.getByRole('article')).toHaveText([new RegExp(`^Casa${stopName} · 6114`)]);
  expect((await stored(page, 'favourites')).stopFavs).toEqual(stopFavs);
});

test('a place that is saved a second time keeps its name', async ({ page, demo }) => {
  const placeFavs = [{ placeId: 'guggenheim', favName: 'Trabajo' }];
  await store(page, 'favourites', { placeFavs });
  await page.goto(`${demo}/favoritos`);
  await button(page, 'Añadir un lugar').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Museo Guggenheim/ })
    .first()
    .click();
  await expect(page.getByRole('textbox', { name: 'Nombre' })).toHaveValue('Trabajo');
  await expect(page.getByRole('dialog', { name: 'Ya está guardado como «Trabajo»' })).toBeVisible();
  await button(page, 'Guardar').click();
  expect((await stored(page, 'favourites')).placeFavs).toEqual(placeFavs);
});
