import { gtfsFiles } from '../gateway/testing/gtfs';
import { siriAnswer } from '../gateway/testing/operators';
import { at } from '../transit/testing/tiny';
import { toIso } from '../transit/time/units';
import { expect, holdLiveTime, nowFlags, rowsOf, test } from './fixtures';

const feed = gtfsFiles(['A 10:03, B 10:13, C 10:23', 'A 10:33, B 10:43, C 10:53']);
const BOARD = '**/arrivals*';
/** A page that names its client comes empty, so its first board is a request that a test can answer. */
const UNDRAWN = '/paradas/A?client=web';

/** Stops the phone's clock at `phoneTime`, and has the gateway's answers pass through `edit` as if made at 10:00. */
async function holdTime(page, phoneTime, edit = (board) => board) {
  await page.clock.setFixedTime(at(phoneTime) * 1000);
  await page.route('**/time', (route) => route.fulfill({ json: { currentTime: toIso(at('10:00')) } }));
  await holdLiveTime(page, toIso(at('10:00')));
  await page.route(BOARD, async (route) => {
    const board = await (await route.fetch()).json();
    await route.fulfill({ json: edit({ ...board, currentTime: toIso(at('10:00')) }) });
  });
}

test('a SIRI source gives live rows with distances, even when it is slow', async ({ page, serveFeed, operator }) => {
  const answer = siriAnswer(undefined, [{ time: at('10:07'), metres: 820, destination: 'ATXURI' }]);
  const siri = await operator(() => new Promise((resolve) => setTimeout(resolve, 800, answer)));
  await page.goto(
    `${await serveFeed(feed, [...nowFlags('10:00'), '--source', `bilbobus-siri=${siri.url}`])}/paradas/A`,
  );
  await expect(rowsOf(page).first()).toHaveAccessibleName(
    /^Línea 56 hacia Atxuri, en [67] minutos, en directo, a 820 metros/,
  );
  await expect(rowsOf(page).first()).toContainText('a 820 m');
  expect(siri.requests).toHaveLength(1);
});

test('a dead source leaves the timetable, with a notice', async ({ page, serveFeed, operator }) => {
  const siri = await operator(() => 503);
  await page.goto(
    `${await serveFeed(feed, [...nowFlags('10:00'), '--source', `bilbobus-siri=${siri.url}`])}/paradas/A`,
  );
  await expect(page.getByText('Los datos en directo no están disponibles ahora.')).toBeVisible();
  await expect(rowsOf(page)).toHaveAccessibleName(/según horario/);
});

test('a source that stays pending is waited for briefly, and then said to be missing', async ({ page, serveFeed }) => {
  let boards = 0;
  await holdTime(page, '10:00', (board) => (boards++, { ...board, liveState: 'pending' }));
  await page.goto((await serveFeed(feed, nowFlags('10:00'))) + UNDRAWN);
  await expect(page.getByText('Buscando datos en directo…')).toBeVisible();
  await expect(page.getByText('Los datos en directo no están disponibles ahora.')).toBeVisible();
  await expect(page.getByText('Buscando datos en directo…')).toHaveCount(0);
  // The first, three more, and on a slow machine the usual refresh.
  expect(boards).toBeLessThanOrEqual(5);
});

test('a browser that claims to be offline is not believed while the gateway answers', async ({ page, serveFeed }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'onLine', { value: false }));
  await page.goto((await serveFeed(feed, nowFlags('10:00'))) + UNDRAWN);
  await expect(rowsOf(page)).toHaveCount(1);
  await expect(page.getByText('Sin conexión')).toHaveCount(0);

  await page.route(BOARD, (route) => route.abort());
  await page.getByRole('button', { name: 'Actualizar' }).click();
  await expect(page.getByText('Sin conexión. Estas son las salidas')).toBeVisible();
});

test.describe('on a phone in New York', () => {
  test.use({ timezoneId: 'America/New_York' });

  test('rider case 10: times are Bilbao’s, with a note', async ({ page, serveFeed }) => {
    await page.goto(`${await serveFeed(gtfsFiles(['A 08:00, B 08:10']), nowFlags('06:00'))}/paradas/A`);
    await expect(rowsOf(page)).toHaveAccessibleName(/a las 08:00/);
    await expect(
      page.getByText('Las horas son las de Bilbao. Tu dispositivo está en otra zona horaria.'),
    ).toBeVisible();
  });
});

test('rider case 14: focus stays on its row when a refresh would reorder the board', async ({ page, serveFeed }) => {
  let otherLineAt = '10:20';
  await holdTime(page, '10:00', (board) => {
    const bus = { ...board.arrivals[0], status: 'live', scheduledTime: undefined };
    const other = { ...bus, lineCode: '7', lineNumber: '7', time: toIso(at(otherLineAt)) };
    return { ...board, arrivals: [{ ...bus, time: toIso(at('10:05')) }, other] };
  });
  await page.goto((await serveFeed(feed, nowFlags('10:00'))) + UNDRAWN);
  await expect(rowsOf(page)).toHaveCount(2);
  await page.getByRole('button', { name: 'Actualizar' }).focus();
  await page.keyboard.press('Tab');

  otherLineAt = '10:01';
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(rowsOf(page).last()).toHaveAccessibleName(/^Línea 7 .* en 1 minuto,/);
  await expect(rowsOf(page).first()).toBeFocused();
  await expect(rowsOf(page).first()).toHaveAccessibleName('Línea 56 hacia Peña C, en 5 minutos, en directo');
});

test('rider case 16: countdowns follow the server, not a phone four minutes fast', async ({ page, serveFeed }) => {
  await holdTime(page, '10:04');
  await page.goto((await serveFeed(feed, nowFlags('10:00'))) + UNDRAWN);
  await expect(rowsOf(page)).toHaveAccessibleName(/en 3 minutos/);
  await expect(page.getByText('otra zona horaria')).toHaveCount(0);
});

test('the time in a page that the gateway drew sets the clock too', async ({ page, serveFeed }) => {
  await page.clock.setSystemTime(at('2031-05-05 03:00') * 1000);
  await page.goto(`${await serveFeed(feed, nowFlags('09:10'))}/paradas/A`);
  await expect(rowsOf(page)).toHaveAccessibleName(/en 5[0-3] minutos/);
});

test('the board refreshes every 20 s, and when asked', async ({ page, serveFeed }) => {
  await page.clock.install();
  await page.goto(`${await serveFeed(feed, nowFlags('10:00'))}/paradas/A`);
  await expect(rowsOf(page)).toHaveCount(1);
  for (const act of [
    () => page.clock.fastForward(20_000),
    () => page.getByRole('button', { name: 'Actualizar' }).click(),
  ]) {
    const [response] = await Promise.all([page.waitForResponse(BOARD, { timeout: 10_000 }), act()]);
    expect(await response.finished()).toBeNull();
  }
});

test('in a pocket with no signal, buses leave and live marks go; on reconnecting it refreshes', async ({
  page,
  context,
  serveFeed,
}) => {
  const report = (time) => ({
    measuredAt: toIso(at('10:00')),
    liveSeconds: 90,
    fallback: { time, approximate: false },
  });
  await holdTime(page, '10:00', (board) => ({
    ...board,
    arrivals: board.arrivals.map((row) => ({ ...row, status: 'live', report: report(row.time) })),
  }));
  await page.goto((await serveFeed(feed, nowFlags('10:00'))) + UNDRAWN);
  await expect(rowsOf(page)).toHaveAccessibleName(/en 3 minutos, en directo/);

  await page.unrouteAll({ behavior: 'wait' });
  await context.setOffline(true);
  await page.clock.setFixedTime(at('10:10') * 1000);
  await expect(rowsOf(page)).toHaveAccessibleName('Línea 56 hacia Peña C, en 23 minutos, último, según horario');
  await expect(page.getByText('Sin conexión. Estas son las salidas que se conocían a las 10:00.')).toBeVisible();

  await page.clock.setFixedTime(at('11:00') * 1000);
  await expect(page.getByText('Parece que no tienes conexión a internet.')).toBeVisible();
  await context.setOffline(false);
  await expect(rowsOf(page)).toHaveCount(1);
});

test('a failure is never shown as no buses, and can be retried', async ({ page, serveFeed }) => {
  await page.route('**/v1/stops/**', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));
  await page.goto((await serveFeed(feed, nowFlags('10:00'))) + UNDRAWN);
  await expect(page.getByText('Ha ocurrido un error al obtener las llegadas.')).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reintentar' }).click();
  await expect(rowsOf(page)).toHaveCount(1);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Peña A');
});

test('a row opens the rest of its day, down to the last', async ({ page, serveFeed }) => {
  const halfHourly = Array.from(
    { length: 10 },
    (_, n) => `A 1${n >> 1}:${1 + 3 * (n % 2)}0, B 1${n >> 1}:${2 + 3 * (n % 2)}0`,
  );
  await page.goto(`${await serveFeed(gtfsFiles(halfHourly), nowFlags('10:00'))}/paradas/A`);
  await rowsOf(page).click();
  await page.getByRole('button', { name: 'Ver salidas posteriores' }).click();
  const departures = page.getByRole('dialog').getByRole('link', { name: /^\d\d:\d\d/ });
  await expect(departures).toHaveCount(10);
  await expect(departures.last()).toContainText(/^14:40.*Último del día/);
});

test('dead ends say what they are', async ({ page, serveFeed }) => {
  const url = await serveFeed(feed, nowFlags('10:00'));
  for (const [path, text] of [
    ['/paradas/C', 'La línea termina aquí'],
    ['/paradas/999', 'La parada 999 no existe en esta red.'],
    ['/buscar?q=<i>zzz', 'No se han encontrado resultados para «<i>zzz».'],
    ['/nada', 'La página /nada no existe.'],
  ]) {
    await page.goto(url + path);
    await expect(page.getByText(text)).toBeVisible();
  }
});
