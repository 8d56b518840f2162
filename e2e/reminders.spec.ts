import { gtfsFiles } from '../gateway/testing/gtfs';
import { siriAnswer } from '../gateway/testing/operators';
import { standInPushService } from '../gateway/testing/push-service';
import { at } from '../transit/testing/tiny';
import { expectNoAxeFindings } from './checks';
import { button, expect, nowFlags, rowsOf, stored, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

/** No real push service may be called, and a headless browser has no prompt. */
function standInForSubscribing(subscription) {
  Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
  Notification.requestPermission = async () => (localStorage.permission = 'granted');
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

test('a reminder set on a live row with no run id comes as a push that the service worker shows, and a tap opens its run', async ({
  page,
  context,
  serveFeed,
  operator,
}) => {
  const service = await standInPushService();
  const siri = await operator(() => siriAnswer(undefined, [{ time: at('10:17'), metres: 820, destination: 'ATXURI' }]));
  const feed = gtfsFiles(['A 10:13, B 10:23, C 10:33', 'A 10:43, B 10:53, C 11:03']);
  const url = await serveFeed(feed, [...nowFlags('10:00'), '--source', `bilbobus-siri=${siri.url}`], service.env);
  await context.addInitScript(standInForSubscribing, service.subscription());
  await page.goto(`${url}/paradas/A`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // So that the push is due at once, and the test need not wait for it.
  await page.route('**/v1/reminders', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), leadSeconds: 7200 } }),
  );

  await rowsOf(page).filter({ hasText: 'a 820 m' }).click();
  await button(page, 'Avísame').click();
  await expectNoAxeFindings(page);
  expect(await page.evaluate(() => Notification.permission)).toBe('default');
  await button(page, 'Avísame a las 10:12').click();
  await expect(page.getByText('Llegará aunque el móvil esté bloqueado')).toBeVisible();
  await expectNoAxeFindings(page);
  await expect.poll(() => service.pushes.length).toBe(1);
  const [{ message }] = service.pushes;
  const [{ runId, hold }] = (await stored(page, 'reminders', 'bilbao')).list;
  expect(runId).toBeUndefined();
  expect(message).toMatchObject({ body: expect.stringMatching(/^A las 10:17 .* En directo/), tag: hold.pushId });

  const [worker] = context.serviceWorkers();
  // A headless browser has nowhere to show a notification, or to tap one.
  await worker.evaluate(() => {
    registration.showNotification = async (title, options) => void (self.shown = { title, ...options });
    WindowClient.prototype.focus = async () => undefined;
  });
  const errorOfEmptyPush = await worker.evaluate(() => {
    addEventListener('error', ({ message }) => (self.fault = message));
    dispatchEvent(new PushEvent('push'));
    return self.fault;
  });
  expect(errorOfEmptyPush).toBeUndefined();
  const devtools = await context.newCDPSession(page);
  const updated = new Promise((resolve) => devtools.on('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await updated).registrations;
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: url,
    registrationId,
    data: JSON.stringify(message),
  });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject({ title: message.title, body: message.body });

  const tap = (data) =>
    worker.evaluate((own) => {
      const notification = { data: own ?? self.shown.data, close: () => undefined };
      dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil: () => undefined }));
    }, data);
  await tap();
  await expect(page).toHaveURL(url + message.url);
  await expect(page.getByText('Tu parada')).toBeVisible();
  await tap({});
  await expect(page).toHaveURL(`${url}/viaje`);
  await tap({ url: 'http://127.0.0.1:1/elsewhere' });
  await expect(page).toHaveURL(`${url}/`);

  await page.goto(`${url}/recordatorios`);
  await page.getByRole('button', { name: /^Quitar/ }).click();
  await expect(page.getByText('No tienes recordatorios.')).toBeVisible();
  await expect.poll(() => stored(page, 'reminders', 'bilbao')).toEqual({ list: [], released: [] });
  service.close();
});
