import { writeFileSync } from 'node:fs';
import { newerMessage } from '../gateway/testing/operators';
import { railway } from '../gateway/testing/railway';
import { zipOf } from '../gateway/testing/zip';
import { followPath } from '../contracts/pages';
import { expectNoAxeFindings } from './checks';
import { button, expect, rowsOf, test } from './fixtures';

const MINUTE_MS = 60_000;

test('an alert comes as text without moving the board, says when it is stale, and ends by itself', async ({
  page,
  context,
  demo,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/v1/alerts*', async (route) => {
    await held;
    const response = await route.fetch();
    const answer = await response.json();
    const end = new Date(Date.parse(answer.currentTime) + 10 * MINUTE_MS).toISOString();
    const description = [{ language: 'eu', text: '<b>Errei bat</b> itxita' }];
    const alerts = answer.alerts.map((alert) => ({ ...alert, header: [], description, periods: [{ end }] }));
    await route.fulfill({ response, json: { ...answer, alerts } });
  });
  await page.setViewportSize({ width: 320, height: 800 });
  await page.goto(`${demo}/paradas/2122`);
  await expect(rowsOf(page).first()).toBeVisible();
  const before = await rowsOf(page).first().boundingBox();

  release();
  await expect(rowsOf(page).filter({ hasText: 'Bolueta' })).toHaveAccessibleName(/Con aviso: Retrasos$/);
  expect((await rowsOf(page).first().boundingBox()).y).toBe(before.y);
  await button(page, 'Retrasos, 1 aviso').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText('Retrasos');
  await expect(dialog.getByText('<b>Errei bat</b> itxita')).toHaveAttribute('lang', 'eu');
  await expectNoAxeFindings(page);

  await context.setOffline(true);
  await expect(dialog.getByText(/^Avisos sin actualizar desde las/)).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 11 * MINUTE_MS);
  await expect(page.getByText('Errei bat')).toHaveCount(0);
  await expect(page.getByText('Ahora no se puede comprobar si hay avisos.')).toBeVisible();
});

test('vehicles are on the diagram and the map, and with no signal are last known and then gone', async ({
  page,
  context,
  demo,
}) => {
  await page.setViewportSize({ width: 1200, height: 800 });
  await page.goto(`${demo}/lineas/2-L1`);
  const places = [page.getByRole('tabpanel'), page.getByRole('application')];
  const trains = (place, state) =>
    place.getByRole('img', { name: new RegExp(`^Metro hacia Plentzia\\. (En|Entre) .*${state}`) });
  for (const place of places) await expect(trains(place, 'En directo, hace \\d+ s').first()).toBeVisible();
  await expect(page.getByRole('img', { name: /^Metro hacia Etxebarri/ })).toHaveCount(0);
  await expectNoAxeFindings(page);

  await context.setOffline(true);
  await page.clock.setFixedTime(Date.now() + 3 * MINUTE_MS);
  for (const place of places) await expect(trains(place, 'Último dato hace \\d min').first()).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 6 * MINUTE_MS);
  await expect(trains(page, '')).toHaveCount(0);
  await expect(page.getByText('Posiciones no disponibles')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('vehicles');
});

test('a followed train is marked where it was reported', async ({ page, request, demo }) => {
  const { vehicles } = await (await request.get(`${demo}/v1/lines/2-L1/vehicles`)).json();
  const { directions } = await (await request.get(`${demo}/v1/lines/2-L1`)).json();
  for (const { lineDir, stops } of directions) {
    const { stopCode } = stops.at(-2);
    const { arrivals } = await (await request.get(`${demo}/v1/stops/${stopCode}/arrivals`)).json();
    const row = arrivals.findLast(
      (one) => one.lineDir === lineDir && vehicles.some(({ runId }) => runId === one.runId),
    );
    if (!row) continue;
    await page.goto(demo + followPath(stopCode, row));
    break;
  }
  await expect(page.locator('[data-marker=vehicle]')).toHaveText(/^L1En directo · hace \d+ s$/);
});

test('a line with no source is asked once, and a dialog that cannot be fetched says so', async ({ page, demo }) => {
  let asked = 0;
  await page.route('**/vehicles', (route) => {
    asked++;
    return route.fulfill({ json: { lineCode: '56', liveState: 'none', vehicles: [] } });
  });
  await page.route('**/FavouriteDialog-*.js', (route) => route.abort());
  await page.clock.install();
  await Promise.all([page.waitForResponse('**/vehicles'), page.goto(`${demo}/lineas/56`)]);
  await button(page, 'Guardar línea').click();
  await expect(page.getByRole('dialog')).toContainText('No se ha podido abrir.');
  await page.clock.fastForward(MINUTE_MS);
  await button(page.getByRole('dialog'), 'Cerrar').click();
  await expect(page.getByRole('tabpanel')).not.toContainText(/vehículo|Posiciones/);
  expect(asked).toBe(1);
});

test('a changed platform, a full train and a closed stop are marked', async ({ page, serve, operator }, testInfo) => {
  const now = '2027-01-13T09:05:00Z';
  const moved = { stopSequence: 2, departure: { delay: 0 }, stopTimeProperties: { assignedStopId: 'B3' } };
  const live = await operator(() =>
    newerMessage(Date.parse(now) / 1000, [
      { tripUpdate: { trip: { tripId: 't1' }, stopTimeUpdate: [{ ...moved, departureOccupancyStatus: 3 }] } },
      { alert: { effect: 1, informedEntity: [{ stopId: 'C' }] } },
    ]),
  );
  const feed = testInfo.outputPath('feed.zip');
  writeFileSync(feed, zipOf(railway()));
  const url = await serve(['--gtfs', feed, '--realtime', live.url, '--now', now]);

  await page.goto(`${url}/paradas/B`);
  await expect(rowsOf(page).first()).toHaveAccessibleName(/Solo de pie, cambio al andén 3, antes 1/);
  await expect(rowsOf(page).first()).toContainText('Andén 3 (antes 1)');
  await expectNoAxeFindings(page);

  await page.goto(`${url}/paradas/C`);
  await expect(rowsOf(page).first()).toContainText('No para');

  await page.goto(`${url}/planificador?from=stop:B&to=stop:D`);
  await page.getByRole('link', { name: /10:45/ }).first().click();
  await expect(page.getByRole('link', { name: /^Bolueta Andén 3 \(antes 1\)/ })).toBeVisible();
});
