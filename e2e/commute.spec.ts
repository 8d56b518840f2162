import { writeFileSync } from 'node:fs';
import { gtfsFiles } from '../gateway/testing/gtfs';
import { newerMessage } from '../gateway/testing/operators';
import { zipOf } from '../gateway/testing/zip';
import { at } from '../transit/testing/tiny';
import { expectNoAxeFindings } from './checks';
import { button, expect, nowFlags, stored } from './fixtures';
import { test, visitHome } from './offline-helpers';

const NETWORK = 'city';
const OUT = ['A 19:10, F 19:20', 'A 19:25, F 19:35'];
const BACK = ['F 19:10, A 19:20', 'F 19:20, A 19:30', 'F 19:30, A 19:40', 'F 19:40, A 19:50', 'F 22:30, A 22:40'];

// Tall, since axe takes whatever has scrolled under the bottom bar for too small.
test.use({ serviceWorkers: 'allow', viewport: { width: 390, height: 1400 } });

async function choose(page, role, stop) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: role }).press('Enter');
  await dialog.getByRole('searchbox').fill(stop);
  await dialog.getByRole('button', { name: new RegExp(`^${stop}`) }).press('Enter');
}

test('a rider with home and work sees when to leave with no tap, online and offline', async ({
  page,
  context,
  serve,
  operator,
  line,
}, testInfo) => {
  const files = gtfsFiles([...OUT, ...BACK]);
  const tripId = /^([^,]+),19:10:00,19:10:00,F,/m.exec(files['stop_times.txt'])[1];
  const live = await operator(() =>
    newerMessage(at('19:00'), [
      { tripUpdate: { trip: { tripId, scheduleRelationship: 3 } } },
      { alert: { effect: 4, informedEntity: [{ stopId: 'F' }] } },
    ]),
  );
  const feed = testInfo.outputPath('feed.zip');
  writeFileSync(feed, zipOf(files));
  line.target = await serve(['--gtfs', feed, '--realtime', live.url, '--network-id', NETWORK, ...nowFlags('19:00')]);
  await visitHome(page, line.url, NETWORK);

  // The shortcut home asks where that is.
  await page.goto(`${line.url}/a-casa`);
  await button(page, 'Elegir mi casa').click();
  await choose(page, /^Casa/, 'Peña A');
  await choose(page, /^Trabajo/, 'Peña F');
  await button(page, 'Guardar').press('Enter');
  await expect(page).toHaveURL(/planificador\?from=here&to=stop%3AA$/);

  await page.goto(`${line.url}/salidas`);
  const card = page.getByRole('article', { name: 'Casa – Trabajo' });
  await expect(card).toContainText(/Trabajo → Casa.*56.*Sal en 1\d min.*Sal a las 19:20.*Llegas a las 19:30/);
  await expect(card.getByRole('listitem')).toHaveText([/19:30 – 19:40/, /19:40 – 19:50/]);
  await expect(card).toContainText('Cancelado: 56 de las 19:10 en Peña F');
  await expect(card).toContainText('Último a casa: sal a las 22:30');
  await expect(button(card, 'Desvío, 1 aviso')).toBeVisible();
  await expectNoAxeFindings(page);

  line.isCut = true;
  await context.setOffline(true);
  await page.reload();
  await expect(card).toContainText(/Trabajo → Casa.*Sal en \d+ min.*22:30.*calculado con el horario guardado/);
  await card.getByRole('button', { name: /^Cambiar el sentido/ }).click();
  await expect(card).toContainText(/Casa → Trabajo.*Sal a las 19:10.*Llegas a las 19:20/);
});

test('a trip whose line is suspended says so, and home may be where the rider stands', async ({
  page,
  context,
  serve,
  operator,
}, testInfo) => {
  const closure = { alert: { effect: 1, informedEntity: [{ routeId: 'r1' }] } };
  const live = await operator(() => newerMessage(at('10:00'), [closure]));
  const feed = testInfo.outputPath('feed.zip');
  writeFileSync(feed, zipOf(gtfsFiles(['A 10:20, F 10:25', 'A 10:35, F 10:40'])));
  const url = await serve(['--gtfs', feed, '--realtime', live.url, ...nowFlags('10:00')]);
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 43.2605, longitude: -2.95 });
  await page.goto(url);
  await button(page, 'Casa y trabajo').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Casa/ }).click();
  await button(page, 'Mi ubicación').click();
  await expect(page.getByRole('dialog')).toContainText('Cerca de Peña A');
  await choose(page, /^Trabajo/, 'Peña F');
  await button(page, 'Guardar').click();
  const card = page.getByRole('article', { name: 'Casa – Trabajo' });
  await expect(card).toContainText('Cancelado: 56 de las 10:20 en Peña A');
  await expect(card.getByRole('button', { name: /1 aviso$/ })).toBeVisible();
});

test('a planned trip is saved with its options, and with no position', async ({ page, context, serveFeed }) => {
  const url = await serveFeed(gtfsFiles(OUT), nowFlags('19:00'));
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 43.261, longitude: -2.95 });
  await page.goto(`${url}/planificador?from=here&to=stop:F&stepFree=1`);
  await page.locator('a[href^="/planificador/ruta"]').first().click();
  await expect(page.getByRole('list', { name: 'Pasos' })).toBeVisible();
  await button(page, 'Guardar trayecto').click();
  await page.getByRole('textbox').fill('Piscina');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Quitar de tus trayectos')).toBeVisible();
  const { tripFavs } = await stored(page, 'favourites', 'bilbao');
  expect(tripFavs).toMatchObject([{ from: 'here', to: { placeId: 'stop:F' }, options: { stepFree: true } }]);
  expect(JSON.stringify(tripFavs)).not.toContain('43.261');

  await page.goto(url);
  await expect(page.getByRole('article', { name: 'Piscina' })).toContainText(/Mi ubicación → Peña F.*19:10 en Peña A/);
});
