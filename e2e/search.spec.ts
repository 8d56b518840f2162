import { photonAnswer } from '../gateway/places/testing/photon';
import { expectNoAxeFindings, expectNoSidewaysScroll } from './checks';
import { expect, nowFlags, test } from './fixtures';
import { visit } from './navigation';

const DEMO = ['--demo', ...nowFlags('12:00')];
const group = (page, name) => page.getByRole('region', { name, exact: true });

test('one box finds stops, lines and places, in the order asked for', async ({ page, context, demo }) => {
  await page.goto(`${demo}/buscar`);
  const field = page.getByRole('searchbox');
  const headings = page.getByRole('heading', { level: 2 });
  await expect(headings).toHaveText(['Paradas populares', 'Lugares populares']);
  await expect(field).toBeFocused();

  const results = group(page, 'Resultados').getByRole('link');
  await page.keyboard.type('pza biribila');
  await expect(results.first()).toHaveAttribute('href', '/mapa?p=plaza-circular');
  await expect(results.nth(1)).toContainText(/Plaza Circular.*Parada 610/);
  await field.fill('linea 56');
  await expect(results.first()).toHaveAttribute('href', '/lineas/56');

  await field.fill('arangoyti');
  await expect(results.first()).toHaveAttribute('href', '/mapa?p=arangoiti');
  await expectNoAxeFindings(page);
  await page.getByRole('combobox').selectOption('Líneas primero');
  await expect(page).toHaveURL(/\?q=arangoyti&ro=lines$/);
  await page.reload();
  await expect(results.first()).toHaveAttribute('href', '/lineas/01');

  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 43.252, longitude: -2.944 });
  await field.fill('plaza');
  await page.getByRole('combobox').selectOption('Por cercanía');
  await expect(results.first()).toContainText(/Plaza Rekalde.* 0\sm/);
  await page.getByRole('button', { name: /Ver \d+ más/ }).click();
  await expect(results.nth(8)).toBeFocused();
  await expectNoSidewaysScroll(page);
});

test('by keyboard: a code opens its stop, and the field follows the address', async ({ page, demo: url }) => {
  await page.goto(`${url}/buscar`);
  const field = page.getByRole('searchbox');
  await page.getByRole('button', { name: 'Buscar por código' }).press('Enter');
  await expect(field).toBeFocused();
  await expect(field).toHaveAttribute('inputmode', 'numeric');
  await page.keyboard.type('611');
  const stops = group(page, 'Resultados').getByRole('link');
  await expect(stops.first()).toContainText('Parada 6110');
  await page.keyboard.press('ArrowDown');
  await expect(stops.first()).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await field.fill('06114');
  await expect(stops).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${url}/paradas/6114`);
  await page.goBack();
  await expect(field).toHaveValue('06114');

  await visit(page, '/buscar?q=sarriko');
  await expect(field).toHaveValue('sarriko');
  await page.goBack();
  await expect(field).toHaveValue('06114');
});

test('results never wait for addresses, which open on the map and survive a reload', async ({
  page,
  serve,
  operator,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const photon = await operator(({ url }) => (url.includes('q=moyua') ? held : 503));
  await page.goto(`${await serve([...DEMO, '--geocoder', photon.url])}/buscar?q=moyua`);
  await expect(group(page, 'Resultados').getByRole('link').first()).toContainText('Moyua');
  await expect(page.getByText('Buscando direcciones…')).toBeVisible();
  release(photonAnswer([[43.2629, -2.9357, { name: '<b>Moyua</b> 5', city: 'Bilbao' }]]));

  await group(page, 'Direcciones').getByRole('link', { name: /Moyua/ }).click();
  await expect(group(page, '<b>Moyua</b> 5')).toBeVisible();
  await page.reload();
  await expect(group(page, '<b>Moyua</b> 5')).toBeVisible();

  await page.goBack();
  await page.getByRole('searchbox', { name: 'Buscar', exact: true }).fill('sarriko');
  await expect(page.getByText('Ahora no se pueden buscar direcciones.')).toBeVisible();
  await expect(group(page, 'Resultados').getByRole('link').first()).toContainText('Sarriko');
});
