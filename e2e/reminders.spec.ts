import { standInPushService } from '../gateway/testing/push-service';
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

test('a reminder set on a row comes as a push that the service worker shows, and a tap opens its run', async ({
  page,
  context,
  start,
}) => {
  const service = await standInPushService();
  const url = await start(['--offline', '--demo', ...nowFlags('12:00')], service.env);
  await context.addInitScript(standInForSubscribing, service.subscription());
  await page.goto(`${url}/paradas/2122`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // So that the push is due at once, and the test need not wait for it.
  await page.route('**/v1/reminders', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), leadSeconds: 7200 } }),
  );

  await rowsOf(page).first().click();
  await button(page, 'Avísame').click();
  await page.getByLabel('Salida', { exact: true }).selectOption({ index: 1 });
  await expectNoAxeFindings(page);
  expect(await page.evaluate(() => Notification.permission)).toBe('default');
  await page.getByRole('button', { name: /^Avísame a las/ }).click();
  await expect(page.getByText('Llegará aunque el móvil esté bloqueado')).toBeVisible();
  await expectNoAxeFindings(page);
  await expect.poll(() => service.pushes.length).toBe(1);
  const [{ message }] = service.pushes;
  const [{ runId, hold }] = (await stored(page, 'reminders')).list;
  expect(message).toMatchObject({ runId, tag: hold.pushId });

  const [worker] = context.serviceWorkers();
  // A headless browser has nowhere to show a notification, or to tap one.
  await worker.evaluate(() => {
    registration.showNotification = async (title, options) => void (self.shown = { title, ...options });
    WindowClient.prototype.focus = async () => undefined;
  });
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
  await expect.poll(() => stored(page, 'reminders')).toEqual({ list: [], released: [] });
  service.close();
});
