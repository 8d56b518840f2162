import { feedOf } from './feed';
import { button, expect, link, nowFlags, rowsOf, test, titleOf } from './fixtures';
import { goBackBy } from './navigation';

const feed = feedOf([
  { calls: 'A 08:00, B 08:10, C 08:20', days: 'mon tue wed thu fri' },
  { calls: 'A 08:30, B 08:40, C 08:50', days: 'mon tue wed thu fri' },
  { calls: 'A 08:45, B 08:55, D 09:05', days: 'mon tue wed thu fri' },
  { calls: 'A 25:15, B 25:25, C 25:35', days: 'sat' },
  { calls: 'C 09:00, B 09:10, A 09:20', direction: 1 },
]);
const stopsIn = (page) => page.getByRole('list', { name: /paradas$/ }).getByRole('link');

test('a line is found by name, and leads through a connection to a stop and back', async ({ page, demo }) => {
  await page.goto(demo);
  await link(page.getByRole('navigation'), 'Líneas').click();
  await page.getByRole('searchbox').fill('zzz');
  await expect(page.getByText('No se han encontrado resultados para «zzz».')).toBeVisible();
  await page.getByRole('searchbox').fill('arangoiti');
  await page.getByRole('link', { name: /^01 / }).click();
  await expect(page).toHaveTitle(/^Horarios .+ 01 \| [^|]*Arangoiti[^|]*$/);

  await page.getByRole('link', { name: /^Plaza Moyua Conexión con L1/ }).click();
  await rowsOf(page).first().click();
  await expect(link(page, 'Ver la línea en el mapa')).toHaveAttribute('href', /^\/mapa\?l=\w+&dir=[01]&sc=/);
  await link(page, 'Ir a la línea').click();
  await expect(page).toHaveURL(/\/lineas\/\w+\?dir=[01]$/);
  await goBackBy(page, 4);
  await expect(page.getByRole('searchbox')).toHaveValue('arangoiti');
});

test('directions, branches and the timetable of each kind of day', async ({ page, serveFeed }) => {
  const url = await serveFeed(feed, nowFlags('07:00'));
  await page.goto(`${url}/lineas/1`);
  await expect(stopsIn(page)).toHaveText(['A', 'B', 'C']);
  await page.getByRole('tab', { name: 'Hacia C' }).press('ArrowRight');
  await expect(page).toHaveURL(/dir=1$/);
  await page.reload();
  await expect(stopsIn(page)).toHaveText(['C', 'B', 'A']);
  await expect(link(page, 'Mapa')).toHaveAttribute('href', '/mapa?l=1&dir=1');
  await page.evaluate(
    () => (navigator.share = async ({ url: shared }) => void (document.body.dataset.shared = shared)),
  );
  await button(page, 'Compartir').click();
  await expect(page.locator('body')).toHaveAttribute('data-shared', `${url}/lineas/1?dir=1`);
  await page.getByRole('tab', { name: 'Hacia C' }).click();

  await button(page, 'Horarios').click();
  const timetable = page.getByRole('dialog', { name: 'Horarios hacia C' });
  const hours = timetable.locator('tbody tr');
  await expect(timetable.getByRole('tab')).toHaveText(['Lun–vie', 'Sábado', 'Domingo']);
  await expect(hours).toHaveText(['0800 30 45a']);
  await expect(timetable.getByRole('listitem')).toHaveText('a Hacia D');
  await timetable.getByRole('tab', { name: 'Sábado' }).click();
  await timetable.getByLabel('Salidas desde').selectOption('B');
  await expect(hours).toHaveText(['0125']);
  await page.reload();
  await expect(hours).toHaveText(['0125']);
  await timetable.getByRole('tab', { name: 'Domingo' }).click();
  await expect(timetable).toContainText('La línea no sale de esta parada ese día.');
  await timetable.locator('input[type=date]').fill('2028-02-02');
  await expect(timetable).toContainText('El horario oficial caducó el 31 de diciembre de 2027');
  await button(timetable, 'Cerrar').click();

  await page.getByRole('link', { name: /^A – D/ }).click();
  await expect(page).toHaveURL(/\/lineas\/1\/rutas\/\w+$/);
  await page.reload();
  await expect(stopsIn(page)).toHaveText(['A', 'B', 'D']);
  await expect(link(page, 'Mapa')).toHaveAttribute('href', /^\/mapa\?l=1&it=\w+$/);
  await button(page, 'Horarios').click();
  await expect(page.getByRole('dialog', { name: 'Horarios hacia D' }).locator('tbody tr')).toHaveText(['0845']);
  await page.goto(`${url}/lineas/1/rutas/gone`);
  await expect(page.getByText('Este recorrido no está en el horario actual de la línea.')).toBeVisible();
  await page.goto(`${url}/lineas/999`);
  await expect(titleOf(page)).toHaveText('Línea 999');
  await expect(page.getByText('La línea 999 no existe en esta red.')).toBeVisible();
});
