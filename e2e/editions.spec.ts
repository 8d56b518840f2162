import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gtfsFiles } from '../gateway/testing/gtfs';
import { zipOf } from '../gateway/testing/zip';
import { expectNoAxeFindings } from './checks';
import { button, expect, holdTime, nowFlags, rowsOf, test, titleOf } from './fixtures';

function publish(testInfo, name, files) {
  const folder = testInfo.outputPath('feeds');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), zipOf(files));
  return folder;
}

test('New York has its own clock, and a feed’s markup stays text', async ({ page, serve }, testInfo) => {
  const markup = '<img src=x onerror=alert(1)>';
  const files = gtfsFiles(['A 13:05, F 13:15']);
  files['stops.txt'] = files['stops.txt'].replace('Peña F', markup);
  await holdTime(page, '2027-01-13T09:00:00Z');
  const url = await serve([
    '--edition',
    'newyork',
    '--feeds',
    publish(testInfo, 'subway.zip', files),
    ...nowFlags('10:00'),
  ]);

  const firstPaint = await (await page.request.get(`${url}/paradas/A`)).text();
  expect([/1:05\sPM/.test(firstPaint), firstPaint.includes(markup)]).toEqual([true, false]);
  await page.goto(`${url}/planificador?from=stop:A&to=stop:F&departure=2027-01-13T12:00:00Z`);
  await expect(page.getByText(/1:05\sPM\s–\s1:15\sPM/)).toBeVisible();
  await page.goto(`${url}/paradas/A`);
  await expect(rowsOf(page).first()).toContainText(markup);
  await page.goto(`${url}/lineas/56`);
  await expect(page.getByRole('link', { name: markup }).first()).toBeVisible();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('the admin swaps in a new feed, and pages follow', async ({ page, start }, testInfo) => {
  const files = gtfsFiles(['A 10:30, B 10:40']);
  const flags = ['--offline', '--feeds', publish(testInfo, 'bilbobus.zip', files), ...nowFlags('10:00')];
  const url = await start(flags, { YALLEGA_ADMIN_TOKEN: 'sésamo' });
  await page.goto(`${url}/ajustes/admin`);
  await page.getByLabel('Clave de administración').fill('sésamo');
  await button(page, 'Consultar').click();
  const timetables = page.getByRole('region', { name: 'Horarios' });
  await expect(timetables).toContainText('2027-12-31');
  await expectNoAxeFindings(page);

  const renamed = files['stops.txt'].replace('Peña A', 'Plaza Nueva');
  publish(testInfo, 'bilbobus.zip', {
    ...gtfsFiles(['A 10:30, B 10:40'], { until: '20280630' }),
    'stops.txt': renamed,
  });
  await button(page, 'Buscar horarios nuevos').click();
  await expect(timetables).toContainText('2028-06-30', { timeout: 30_000 });
  await page.goto(`${url}/paradas/A`);
  await expect(titleOf(page)).toHaveText('Plaza Nueva');
});
