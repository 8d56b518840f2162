import { DEFAULT_EDITION } from '#editions/index';
import { lacksRealFeeds, realFeed } from '../gateway/testing/real-feeds';
import { test } from './account-helpers';
import { expect, holdTime, rowsOf } from './fixtures';
import { launchDemo } from './gateway';

test('npm start serves the app', async ({ request }, testInfo) => {
  const gateway = launchDemo(testInfo.outputPath('data'));
  const page = await request
    .get(`${await gateway.url}/paradas/6114`)
    .then((answer) => answer.text())
    .finally(gateway.stop);
  expect(page).toContain('Gran Vía 36');
});

test('with every outside address hanging, a start with no flags serves the demo', async ({ page, start, operator }) => {
  const hanging = await operator(() => undefined);
  await page.goto(await start([], { YALLEGA_MIRROR: hanging.url }));
  const addresses = DEFAULT_EDITION.feeds.flatMap(({ urls }) => urls);
  expect(new Set(hanging.requests.map(({ url }) => url)).size).toBe(addresses.length);
  await expect(page.getByText('Demo: líneas, horarios y retrasos inventados')).toBeVisible();
  await page.getByRole('link', { name: 'Gran Vía 36' }).click();
  await expect(rowsOf(page).first()).toBeVisible();
  await expect(page.getByText('Demo: líneas, horarios y retrasos inventados')).toBeVisible();
});

test('downloads go through the proxy that the environment names', async ({ start, operator }) => {
  const proxy = await operator(() => undefined);
  await start(['--offline', '--mirror', 'https://feeds.invalid'], { HTTPS_PROXY: proxy.url });
  expect(new Set(proxy.requests.map(({ url }) => url))).toEqual(new Set(['feeds.invalid:443']));
});

test('a busy port gives one line, with the remedy', async ({ start, operator }) => {
  const { port } = await operator(() => 200);
  await expect(start(['--offline', '--port', String(port)])).rejects.toThrow(
    /^exit 1: Port \d+ is in use\. .*--port \d+.*\n$/,
  );
});

test.describe('real feeds', () => {
  test.skip(lacksRealFeeds('bilbao/bilbobus.zip'), 'YALLEGA_TEST_FEEDS has no bilbao/bilbobus.zip');

  async function findGranVia(page, url) {
    await page.goto(url);
    await page.getByRole('link', { name: 'Parada, línea o dirección' }).click();
    await page.getByRole('searchbox').pressSequentially('gran via 36');
    const first = page.getByRole('listitem').getByRole('link').first();
    await expect(first).toContainText('Gran Vía 36');
    await first.click();
    await expect(page).toHaveURL(`${url}/paradas/6114`);
    await expect(page).toHaveTitle('Parada 6114 de Bilbobus');
  }

  test('"gran via 36" leads to its next buses on a day of the timetable, and today, marked as expired', async ({
    page,
    otherDevice: today,
    start,
  }) => {
    const now = '2025-03-12T07:00:00Z';
    await holdTime(page, now);
    await findGranVia(page, await start(['--offline', '--feeds', realFeed('bilbao'), '--now', now]));
    await expect(rowsOf(page).nth(0)).toHaveAccessibleName(/^Línea 28 hacia Altamira/);
    await expect(rowsOf(page).nth(1)).toHaveAccessibleName(/^Línea 01 hacia Arangoiti/);
    await rowsOf(page).nth(1).click();
    await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('08:02');

    // A restart, which uses the compiled copy.
    await findGranVia(today, await start(['--offline', '--feeds', realFeed('bilbao')]));
    await expect(rowsOf(today).first()).toHaveAccessibleName(/horario aproximado/);
    await expect(today.getByText('El horario oficial caducó el 30 de junio de 2025')).toBeVisible();
  });
});
