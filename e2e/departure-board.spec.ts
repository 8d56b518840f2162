import { expectNoAxeFindings } from './checks';
import { button, expect, link, nowFlags, test, titleOf } from './fixtures';

const rowsOf = (page) => page.getByRole('region').getByRole('listitem');

test('a board is set up, and names a wrong option and an unknown stop', async ({ page, demo }) => {
  await page.goto(`${demo}/panel`);
  await page.getByRole('searchbox').fill('6114');
  await page.getByRole('button', { name: /Parada 6114/ }).click();
  await page.getByLabel('Título').fill('Café');
  await page.getByLabel('Idioma').selectOption('en');
  await expectNoAxeFindings(page);
  await link(page, 'Abrir el panel').click();
  await expect(titleOf(page)).toHaveText('Café');
  await expect(rowsOf(page).first()).toContainText(/^Line /);
  await expect(page.getByRole('navigation')).toHaveCount(0);

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${demo}/panel?sc=6114,5160,nada&walk=99&lines=56,57`);
  await expect(page.getByText('Parada provisional en Miribilla')).toBeVisible();
  await expect(rowsOf(page)).toHaveText([/^Línea 56/, /^Línea 57/]);
  await expect(page.getByText(/«walk=99» no es válido/)).toBeVisible();
  await expect(page.getByText('La parada nada no existe en esta red.')).toBeVisible();
  await expect(page.getByText(/^Demo: /)).toBeVisible();
  await expect(rowsOf(page).first()).toBeVisible();
  await expectNoAxeFindings(page);

  // With more rows than fit, the number of the page stays in its corner.
  await page.goto(`${demo}/panel?sc=6114`);
  await page.setViewportSize({ width: 400, height: 400 });
  expect((await page.getByText(/^\d\/\d$/).boundingBox()).width).toBeLessThan(100);
});

test('a board outlasts an outage over midnight, a wrong clock and a release', async ({ page, serve }) => {
  const url = await serve(['--demo', ...nowFlags('20:00')]);
  await page.clock.install();
  await page.goto(`${url}/panel?sc=6114`);
  await expect(rowsOf(page).first()).toBeVisible();
  await expect(page.locator('time')).toHaveText(/^20:0/);

  await page.route(/\/(v1|panel)/, (route) => route.abort());
  await page.clock.fastForward('05:00:00');
  await expect(page.locator('time')).toHaveText(/^01:0/);
  await expect(page.getByText(/El panel lo sigue intentando|No se ha podido actualizar/)).toBeVisible();
  await expect(page.getByText(/En directo/)).toHaveCount(0);

  // The gateway's clock did not jump, so the device's is now five hours wrong.
  await page.unrouteAll();
  await page.clock.fastForward(20_000);
  await expect(page.locator('time')).toHaveText(/^20:0/);
  await expect(rowsOf(page).first()).toBeVisible();

  await page.evaluate(() => (document.querySelector('script[type=module]').src = '/assets/older.js'));
  await Promise.all([page.waitForEvent('load'), page.clock.fastForward('15:00')]);
  await expect(rowsOf(page).first()).toBeVisible();
});

test('a stop’s timetable prints alone, in black', async ({ page, demo }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${demo}/paradas/6114`);
  await button(page, 'Más opciones').click();
  await link(page, 'Horario para imprimir').click();
  await expect(button(page, 'Imprimir')).toBeEnabled();
  await expectNoAxeFindings(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('cell').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(page.getByRole('article').getByText(/^Demo: /)).toBeVisible();
  const pages = (await page.pdf({ preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages.length).toBeLessThanOrEqual(await page.getByRole('heading', { level: 3 }).count());
});
