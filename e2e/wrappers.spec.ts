// What the page does with each wrapper's own sheets and settings. The test plays the wrapper.
import { mkdirSync } from 'node:fs';
import { appleIdStandIn } from '../gateway/accounts/testing/apple';
import { appleStandIn } from '../gateway/billing/testing/apple';
import { expectNothingOf, saveStop, storageOf } from './account-helpers';
import { expectNoAxeFindings } from './checks';
import { button, expect, link, nowFlags, rowsOf, stored, test } from './fixtures';
import { visit } from './navigation';

/** A message with no handler succeeds. */
async function playWrapper(page, handlers) {
  const deliver = (message) =>
    page.evaluate((data) => dispatchEvent(new MessageEvent('yallega:bridge', { data })), JSON.stringify(message));
  const received = [];
  await page.exposeFunction('toWrapper', async (json) => {
    const { id, name, params } = JSON.parse(json);
    received.push({ name, params });
    await deliver({ id, result: (await handlers[name]?.(params)) ?? null }).catch(() => undefined);
  });
  await page.addInitScript(() => (window.YaLlegaHost = { postMessage: (json) => window.toWrapper(json) }));
  return {
    emit: (event, data) => deliver({ event, data }),
    told: (wanted) => received.filter(({ name }) => name === wanted).map(({ params }) => params),
  };
}

test('an iPhone signs in with Apple, buys in the sandbox, and deletes the account', async ({
  page,
  start,
}, testInfo) => {
  mkdirSync(testInfo.outputDir, { recursive: true });
  const apple = await appleIdStandIn(testInfo.outputDir);
  const store = await appleStandIn(testInfo.outputDir);
  const url = await start(['--offline', '--demo', ...nowFlags('12:00')], { ...apple.env, ...store.env });
  const purchase = { kind: 'subscription', productId: 'premium', token: '1' };
  let person = 'ane';
  const wrapper = await playWrapper(page, {
    getCapabilities: () => ['signInWithApple'],
    async signInWithApple({ nonceHash }) {
      const credential = await apple.authorize(person, nonceHash);
      await wrapper.emit('appleSignInFinished', { outcome: 'authorized', credential });
    },
    getPurchases: () => [],
    getOffers: () => [{ ...purchase, basePlanId: null, price: '2,49 €', period: 'P3M' }],
    startPurchase: () => void wrapper.emit('purchaseUpdated', { outcome: 'Purchased', purchase }),
  });
  const type = 'Auto-Renewable Subscription';
  store.transactions[1] = {
    originalTransactionId: '1',
    productId: 'premium',
    type,
    status: 1,
    expiresDate: 4e12,
    environment: 'Sandbox',
  };

  await page.goto(`${url}/ajustes/cuenta?client=ios`);
  await expect(page.getByRole('button', { name: 'Continuar con Apple' })).toBeVisible();
  await expectNoAxeFindings(page);
  await page.getByRole('button', { name: 'Continuar con Apple' }).click();
  await expect(page.getByRole('heading', { name: 'Sesión iniciada con Apple' })).toBeVisible();

  await visit(page, '/ajustes/planes-premium');
  await expect(link(page, 'Política de privacidad')).toBeVisible();
  await page.getByRole('link', { name: /^3 meses · 2,49 €/ }).click();
  await expect(page.getByText('Por cada periodo de 3 meses')).toBeVisible();
  await expect(link(page, 'Condiciones de uso')).toHaveAttribute('href', /apple\.com.*stdeula/);
  await button(page, 'Suscribirme').click();
  await expect(page.getByText('Es una compra de prueba')).toBeVisible();

  await visit(page, '/ajustes/cuenta');
  await button(page, 'Eliminar mi cuenta y mis datos').click();
  await button(page, 'Eliminar').click();
  await expect(page.getByText('Cuenta eliminada', { exact: true })).toBeVisible();
  expect(apple.revoked).toEqual(['ane']);
  expectNothingOf(await storageOf(page), /privaterelay/);

  // The phone has gone over to another Apple Account, which must be left alone.
  await page.getByRole('button', { name: 'Continuar con Apple' }).click();
  await button(page, 'Eliminar mi cuenta y mis datos').click();
  person = 'jon';
  await button(page, 'Eliminar').click();
  await page.getByText('sigue vinculada en Apple').click();
  await expect(page.getByText('sigue vinculada en Apple')).toBeHidden();
  expect(apple.revoked).toEqual(['ane']);
  for (const server of [apple, store]) server.close();
});

test('Android asks for exact alarms at the tap, owns up without them, and saves a backup', async ({ page, demo }) => {
  let alarms = 'prompt';
  const wrapper = await playWrapper(page, {
    getCapabilities: () => ['saveFile'],
    getNotificationPermission: () => 'granted',
    getExactAlarmPermission: () => alarms,
    requestExactAlarmPermission: () => void (alarms = 'denied'),
  });
  await page.goto(`${demo}/paradas/6114?client=android&androidClientVersionCode=38`);
  await saveStop(page, 'Casa');
  await rowsOf(page).last().click();
  await button(page, 'Avísame').click();
  await expect(page.getByText('Android te pedirá')).toBeVisible();
  expect(wrapper.told('requestExactAlarmPermission')).toHaveLength(0);
  await page.getByRole('button', { name: /^Avísame a las/ }).click();
  await expect(page.getByText('puede retrasar el aviso')).toBeVisible();
  await expect.poll(async () => (await stored(page, 'reminders')).list[0].hold).toBeDefined();
  await button(page, 'Permitir alarmas').click();
  await expect.poll(() => wrapper.told('requestExactAlarmPermission')).toHaveLength(2);

  const handed = wrapper.told('showNotification').length;
  alarms = 'granted';
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('Llegará aunque el móvil esté bloqueado')).toBeVisible();
  await expect.poll(() => wrapper.told('showNotification').length).toBeGreaterThan(handed);

  await page.goto(`${demo}/favoritos`);
  for (const [outcome, text] of Object.entries({ failed: 'No se ha podido guardar', saved: 'Archivo guardado' })) {
    const asked = wrapper.told('saveFile').length;
    await button(page, 'Exportar a un archivo').click();
    await expect.poll(() => wrapper.told('saveFile')).toHaveLength(asked + 1);
    await wrapper.emit('fileSaved', { outcome });
    await expect(page.getByText(text)).toBeVisible();
  }
  expect(wrapper.told('saveFile')[0]).toEqual({ name: 'yallega-demo.json', text: expect.stringContaining('Casa') });
});

test('a ride on Android says that its warnings may be late, until exact alarms are allowed', async ({
  page,
  serve,
}) => {
  const url = await serve(['--demo', ...nowFlags('12:00')]);
  let alarms = 'prompt';
  const wrapper = await playWrapper(page, {
    getNotificationPermission: () => 'granted',
    getExactAlarmPermission: () => alarms,
  });
  await page.goto(`${url}/planificador?from=stop:5154&to=stop:2-17&client=android&androidClientVersionCode=38`);
  await page.getByRole('list', { name: 'Rutas' }).getByRole('link').first().click();
  await button(page, 'Empezar viaje').click();
  const warning = page.getByText('puede retrasar los avisos hasta después de tu parada');
  await expect(warning).toBeVisible();
  expect(wrapper.told('requestExactAlarmPermission')).toHaveLength(0);
  await button(page, 'Permitir alarmas').click();
  await expect.poll(() => wrapper.told('requestExactAlarmPermission')).toHaveLength(1);

  alarms = 'granted';
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(warning).toBeHidden();
});
