import { expect, nowFlags, rowsOf, test } from './fixtures';

const DEMO = ['--demo', ...nowFlags('12:00')];

async function saveAs(page, alias) {
  await page.getByRole('button', { name: 'Guardar parada' }).click();
  await page.getByRole('textbox', { name: 'Nombre' }).fill(alias);
  await page.keyboard.press('Enter');
}

test('a stop is saved with an alias, pinned, renamed and removed, and each step outlasts a reload', async ({
  page,
  serve,
}) => {
  const url = await serve(DEMO);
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
  await page.getByRole('button', { name: 'Cambiar el nombre' }).click();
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

test('two tabs keep each other’s stops', async ({ page, context, serve }) => {
  const url = await serve(DEMO);
  const [other, home] = [await context.newPage(), await context.newPage()];
  await Promise.all([page.goto(`${url}/paradas/6114`), other.goto(`${url}/paradas/2-8`), home.goto(url)]);
  await saveAs(page, 'Casa');
  await expect(home.getByRole('heading', { level: 3 })).toHaveText(['Casa']);
  await saveAs(other, 'Metro');
  await expect(home.getByRole('heading', { level: 3 })).toHaveText(['Casa', 'Metro']);
});

test('a search survives Back, and the stops seen are offered until cleared', async ({ page, serve }) => {
  await page.goto(`${await serve(DEMO)}/buscar`);
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('BEGONA');
  await page
    .getByRole('link', { name: /Basílica de Begoña/ })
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

test('the language is kept', async ({ page, serve }) => {
  const url = await serve(DEMO);
  await page.goto(`${url}/ajustes`);
  await page.getByRole('radio', { name: 'English' }).check();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  await page.goto(`${url}/paradas/6114`);
  await expect(rowsOf(page).first()).toHaveAccessibleName(/^Line \w+ towards/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('with storage blocked the app works, and does not claim to have saved', async ({ page, serve }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
  await page.goto(`${await serve(DEMO)}/paradas/6114`);
  await saveAs(page, 'Casa');
  await expect(page.getByRole('alert')).toContainText('Este navegador no deja guardar más datos');
  await expect(page.getByText('Parada guardada')).toHaveCount(0);
});
