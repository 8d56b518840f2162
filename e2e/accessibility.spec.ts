import { THEMES } from '../src/ui/themes';
import { axeFindings } from './checks';
import { button, expect, rowsOf, store, test, titleOf } from './fixtures';
import { visit } from './navigation';

const FAVOURITES = {
  stopFavs: [
    { stopCode: '6114', name: 'Trabajo' },
    { stopCode: '1', name: 'Casa', stopName: 'Desaparecida', lat: 43.262, lng: -2.94 },
  ],
  lineFavs: [{ lineCode: '56', favName: 'La mía', lineNumber: '56', name: 'La Peña', transportTypeCode: '1' }],
  placeFavs: [{ placeId: 'guggenheim', favName: 'Museo' }],
};

/** Each page, with what opens its dialogs. The map, search, posters, planner and account check their own. */
const SCREENS = {
  '/': (page) => [button(page, 'Añadir un lugar')],
  '/paradas/0': () => [],
  '/paradas/6114': (page) => [
    rowsOf(page).first(),
    button(page, 'Más opciones'),
    button(page, 'Quitar de tus paradas'),
    button(page, '¿De dónde salen estos datos?'),
  ],
  '/cerca?sc=6114': () => [],
  '/favoritos': (page) => [button(page, 'Cambiar el nombre: Casa')],
  '/lineas': () => [],
  '/lineas/01': (page) => [button(page, 'Horarios')],
  '/ajustes': (page) => [page.getByRole('button', { name: /^Idioma/ })],
  '/ajustes/tema-visual': () => [],
  '/ajustes/sobre-nosotros': () => [],
  '/ajustes/admin': () => [],
  '/app': () => [],
  '/nada': () => [],
};

/** By direct links the gateway draws each page first. From within the app is quicker. */
async function* screens(page, url, isByLinks = false) {
  const settled = () => expect(page.getByRole('img', { name: 'Cargando…' })).toHaveCount(0);
  await store(page, 'favourites', FAVOURITES);
  let lastTitle = '';
  for (const [path, openersOf] of Object.entries(SCREENS)) {
    await (isByLinks || !lastTitle ? page.goto(url + path) : visit(page, path));
    // The page before stays until this one's code has come.
    await expect(titleOf(page)).toBeVisible();
    await expect(titleOf(page)).not.toHaveText(lastTitle);
    await settled();
    lastTitle = await titleOf(page).textContent();
    yield path;
    for (const opener of openersOf(page)) {
      await opener.focus();
      // Not by its place: the first row is another once its bus has left.
      const pressed = await page.evaluateHandle(() => document.activeElement);
      await page.keyboard.press('Enter');
      const title = await page.getByRole('dialog').getByRole('heading').first().innerText();
      await settled();
      yield title;
      await page.keyboard.press('Escape');
      await expect.poll(() => pressed.evaluate((element) => element === document.activeElement), title).toBe(true);
    }
  }
}

for (const [colorScheme, width] of [
  ['light', 390],
  ['dark', 1280],
]) {
  test(`every screen meets WCAG 2.2 AA, ${colorScheme} at ${width} px`, async ({ page, demo }) => {
    test.slow();
    await page.setViewportSize({ width, height: 2400 });
    await page.emulateMedia({ colorScheme });
    for await (const screen of screens(page, demo, colorScheme === 'light')) {
      expect.soft(await axeFindings(page), screen).toEqual([]);
    }
  });
}

test('a board has enough contrast in each theme', async ({ page, demo }) => {
  await page.goto(`${demo}/paradas/6114`);
  await expect(rowsOf(page).first()).toBeVisible();
  const settings = await page.context().newPage();
  await settings.goto(`${demo}/ajustes/tema-visual`);
  for (const [index, theme] of THEMES.entries()) {
    await settings
      .getByRole('radio')
      .nth(index + 1)
      .check();
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    expect.soft(await axeFindings(page, ['color-contrast']), theme).toEqual([]);
  }
});

test('nothing spills over at 320 px with text at 200%', async ({ page, demo }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for await (const screen of screens(page, demo)) {
    const spilling = await page.evaluate(() => {
      document.documentElement.style.fontSize = '200%';
      return [...document.querySelectorAll('main *, nav *')]
        .filter((element) => !element.closest('.visually-hidden') && element.getBoundingClientRect().right > 320.5)
        .map((element) => element.textContent);
    });
    expect.soft(spilling, screen).toEqual([]);
  }
});
