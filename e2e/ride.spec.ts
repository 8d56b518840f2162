import { tinyDraft } from '../transit/testing/tiny';
import { expectNoAxeFindings, expectNoSidewaysScroll } from './checks';
import { feedOf } from './feed';
import { button, expect, link, nowFlags, rowsOf, store, stored, test } from './fixtures';
import { visit } from './navigation';

const TRIPS = [
  'A 10:00, B 10:02, C 10:04, D 10:06',
  { line: '2', calls: 'D 10:09, E 10:11, F 10:13, G 10:15' },
  { line: '2', calls: 'D 10:29, E 10:31, F 10:33, G 10:35' },
];
const [A, B] = tinyDraft(TRIPS).trips[0].calls.map(({ stop }) => stop);
const TRIP = '/planificador?from=stop:A&to=stop:G&departure=2027-01-13T08:58:00Z';

const instructionOf = (page) => page.getByRole('heading', { level: 2 }).first();
const hostHeard = (page, name) =>
  page.evaluate(
    (wanted) => window.yallegaSimulatedHost?.received.flatMap((call) => (call.name === wanted ? call.params : [])),
    name,
  );

/** The page's clock alone says the time, and the test moves it. */
async function openAt(page, serveFeed, path) {
  const url = await serveFeed(feedOf(TRIPS), nowFlags('09:58'));
  await page.clock.setFixedTime(new Date('2027-01-13T08:58:00Z'));
  await page.addInitScript(() => {
    const watch = navigator.geolocation.watchPosition.bind(navigator.geolocation);
    navigator.geolocation.watchPosition = (hear, ...rest) =>
      watch((position) => [hear(position), (window.heardLatitude = position.coords.latitude)], ...rest);
    const { setInterval, setTimeout } = window;
    const whenStill = (tick) => (window.isMoving ? setTimeout(whenStill, 50, tick) : tick());
    window.setTimeout = (tick, ms, ...rest) =>
      ms >= 1000 ? setTimeout(whenStill, ms, () => tick(...rest)) : setTimeout(tick, ms, ...rest);
    window.setInterval = (tick, ...rest) => setInterval(() => window.isMoving || tick(), ...rest);
    const { text } = Response.prototype;
    Response.prototype.text = async function () {
      return (await text.call(this)).replace(/(?<="currentTime":")[^"]+/, new Date().toISOString());
    };
  });
  await page.goto(url + path);
  return url;
}

const setClock = (page, time, later = 0) =>
  page.clock.setFixedTime(Date.parse(`2027-01-13T${time}+01:00`) + later * 1000);

/** A place is 0 at A, 1 at B, and so on. */
const pointAt = (place, north = 0) => ({
  latitude: A.lat + north,
  longitude: A.lng + place * (B.lng - A.lng),
  accuracy: 8,
});

/** Moves the phone from one place to another, with a fix every ten seconds, each of which the page has heard. */
async function travel(page, time, [from, to], seconds, north = 0) {
  // A tick between a leap of the clock and its fix would find no position, and go by the clock.
  await page.evaluate(() => (window.isMoving = true));
  for (let second = 0; second <= seconds; second += 10) {
    const point = pointAt(from + ((to - from) * second) / seconds, north + (second + 1) * 1e-8);
    await setClock(page, time, second);
    await page.context().setGeolocation(point);
    await page.waitForFunction((latitude) => window.heardLatitude === latitude, point.latitude);
  }
  await page.evaluate(() => (window.isMoving = false));
}

test('a rider is guided through a change, and each warning reaches the wrapper once', async ({
  page,
  context,
  serveFeed,
}) => {
  await page.addInitScript(() => location.host && sessionStorage.setItem('yallega:simulated-host', 'on'));
  await store(page, 'preferences', { isDebugUnlocked: true }, 'bilbao');
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation(pointAt(0));
  const requests = [];
  context.on('request', (request) => requests.push(`${request.url()} ${request.postData()}`));
  await openAt(page, serveFeed, TRIP);
  await page.getByRole('list', { name: 'Rutas' }).getByRole('link').first().click();
  await button(page, 'Empezar viaje').click();
  await expect(instructionOf(page)).toHaveText('Espera en la parada A');
  await expect(page.getByText('Te seguimos por GPS.')).toBeVisible();
  await expect.poll(() => hostHeard(page, 'keepAwake')).toEqual([{ isOn: true }]);

  // The bus leaves a minute late, so the clock alone would warn too soon.
  await travel(page, '10:00:40', [0, 0], 20);
  await travel(page, '10:01:10', [0.4, 1.9], 200);
  await expect(instructionOf(page)).toHaveText(/^(Bájate en 2 paradas|Te queda 1 parada hasta) D$/);
  await expect(page.locator('[data-marker=vehicle]')).toHaveText('1Vas por aquí');
  await expectNoAxeFindings(page);
  expect(await hostHeard(page, 'showNotification')).toEqual([]);
  await travel(page, '10:04:40', [2, 2.4], 50);
  await expect(instructionOf(page)).toHaveText('Bájate en la próxima parada D');
  await expect(page.getByRole('alert')).toHaveText('Bájate en la próxima parada. Tu parada es D.');
  await travel(page, '10:05:40', [2.5, 3], 60);
  await travel(page, '10:06:50', [3, 3], 30);
  await expect(instructionOf(page)).toHaveText('Espera en la parada D');
  await expect
    .poll(() => hostHeard(page, 'showNotification'))
    .toEqual([{ tag: 'ride-getOff-0', title: 'Bájate en la próxima parada', body: 'Tu parada es D.', delayMs: 0 }]);
  await expect.poll(() => hostHeard(page, 'vibrate')).toHaveLength(1);

  await visit(page, '/ajustes/debug');
  await expect(page.getByRole('region', { name: 'ride machine' }).getByRole('status')).toContainText(
    'guiding.step.waiting',
  );
  await page.getByRole('link', { name: 'Espera en la parada · D' }).click();

  // The second vehicle goes underground, with no fix and no signal, after a reload.
  await context.clearPermissions();
  await page.reload();
  await expect(page.getByText(/vamos por el reloj/)).toBeVisible();
  await expect.poll(() => hostHeard(page, 'keepAwake')).toEqual([{ isOn: true }]);
  await context.setOffline(true);
  await setClock(page, '10:11:00');
  await expect(instructionOf(page)).toHaveText('Bájate en 2 paradas G');
  await setClock(page, '10:13:20');
  await expect
    .poll(() => hostHeard(page, 'showNotification'))
    .toMatchObject([{ tag: 'ride-getOff-1', body: /G.*reloj/ }]);
  await setClock(page, '10:16:00');
  await expect(instructionOf(page)).toHaveText('Según el horario, ya deberías estar en G');
  await expect.poll(() => hostHeard(page, 'keepAwake')).toEqual([{ isOn: true }, { isOn: false }]);
  expect(requests.filter((request) => /43\.26|-2\.9\d/.test(request))).toEqual([]);
});

test('an arrival is followed, and a missed vehicle leads to a new plan', async ({ page, context, serveFeed }) => {
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation(pointAt(3, 0.004));
  const url = await openAt(page, serveFeed, '/paradas/D');
  await rowsOf(page).first().click();
  await link(page, 'Seguir este bus').click();
  const stops = page.getByRole('list', { name: 'Próximas paradas' }).getByRole('button');
  await expect(stops).toHaveText(['D Tu parada 11min 10:09', 'E 13min 10:11', 'F 15min 10:13', 'G 17min 10:15']);
  await expect(page.locator('[data-marker=vehicle]')).toHaveText('2Próxima: D');
  await expectNoAxeFindings(page);

  await stops.nth(2).click();
  await button(page, 'Avísame para bajar aquí').click();
  await expect(instructionOf(page)).toHaveText('Sal en 3 min hacia D');
  await expect(page.getByText('Es más seguro dejar esta pantalla abierta')).toBeVisible();

  // The guidance goes on behind any other page.
  await link(page, 'Líneas').click();
  await travel(page, '10:11:00', [3, 3], 60, 0.004);
  await page.getByRole('link', { name: /Parece que has perdido la línea 2/ }).click();
  await expectNoSidewaysScroll(page);
  await link(page, 'Buscar otra ruta').click();
  await expect(page.getByRole('list', { name: 'Rutas' })).toContainText('10:29 – 10:33');

  await page.goto(`${url}/viaje`);
  await button(page, 'Terminar viaje').click();
  await button(page.getByRole('dialog'), 'Terminar viaje').click();
  await expect.poll(() => stored(page, 'ride', 'bilbao')).toEqual({ current: null });
});
