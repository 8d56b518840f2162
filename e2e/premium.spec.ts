import { mkdirSync, writeFileSync } from 'node:fs';
import { playStandIn, subscription } from '../gateway/billing/testing/play';
import { signInForTesting } from './account-helpers';
import { expectNoAxeFindings, expectNoSidewaysScroll } from './checks';
import { button, expect, link, nowFlags, rowsOf, store, stored, test, titleOf } from './fixtures';
import { visit } from './navigation';

const STOP = '/paradas/6114';
const sampleAd = (page) => page.getByRole('complementary', { name: 'Anuncio de muestra' });
const simulate = (page, mode) =>
  page.addInitScript((value) => sessionStorage.setItem('yallega:simulated-host', value), mode);
const told = (page, name) =>
  page.evaluate(
    (wanted) =>
      window.yallegaSimulatedHost?.received.filter((message) => message.name === wanted).map(({ params }) => params),
    name,
  );
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('a purchase through Play survives an outage and a restart, and removes ads until it is refunded', async ({
  page,
  start,
}, testInfo) => {
  mkdirSync(testInfo.outputDir, { recursive: true });
  const play = await playStandIn(testInfo.outputDir);
  const site = testInfo.outputPath('site.json');
  writeFileSync(site, JSON.stringify({ contactEmail: 'hola@example.org' }));
  const url = await start(['--offline', '--demo', '--site', site, ...nowFlags('12:00')], play.env);
  await simulate(page, 'ads');
  await page.goto(url + STOP);
  await expect(page.getByRole('dialog', { name: 'Consentimiento simulado' })).toBeVisible();
  expect(await told(page, 'enableBottomAd')).toEqual([]);
  await button(page, 'Aceptar').click();
  await expect(sampleAd(page)).toBeVisible();

  await visit(page, '/settings/premium-plans');
  await page.getByRole('link', { name: /^Mensual · 0,99 €/ }).click();
  await page.route('**/documents:batchGet*', (route) =>
    route.request().postData().includes('entitlements') ? route.abort() : route.fallback(),
  );
  await link(page, 'Iniciar sesión').click();
  await signInForTesting(page, 'Ane');
  await expect(page.getByText('Vaya, algo ha ido mal')).toBeVisible();
  await expect(button(page, 'Contacta con nosotros')).toBeVisible();
  await link(page, 'Cerrar sesión').click();
  await button(page.getByRole('dialog', { name: '¿Cerrar sesión?' }), 'Cancelar').click();
  await expect(page).toHaveURL(`${url}/ajustes/cuenta`);
  await expect(page.getByText('Vaya, algo ha ido mal')).toBeVisible();
  await page.goBack();
  await expect(titleOf(page)).toHaveText('Adquirir premium');
  await expect(button(page, 'Reintentar')).toBeVisible();
  await page.unroute('**/documents:batchGet*');
  await button(page, 'Reintentar').click();

  await button(page, 'Suscribirme').click();
  await button(page.getByRole('dialog', { name: 'Tienda simulada' }), 'Cerrar').click();
  await expect(page.getByText('Compra cancelada.')).toBeVisible();
  await expectNoAxeFindings(page);
  await button(page, 'Suscribirme').click();
  await button(page, 'Dejar pendiente').click();
  await expect(page.getByText('El pago está pendiente.')).toBeVisible();
  play.failing = /tokens/;
  await button(page, 'Completar el pago simulado').click();
  await expect(page.getByText('Tu compra está guardada')).toBeVisible();

  const [{ token }] = (await stored(page, 'premium')).unconfirmed;
  play.purchases[token] = subscription(token.split('.')[1]);
  await page.goto(`${url}/time`);
  play.failing = undefined;
  await page.goto(`${url}/ajustes/tu-premium`);
  await expect(page.getByText('Tu suscripción está pagada hasta el 1 de enero de 2099.')).toBeVisible();
  await expect.poll(() => play.acknowledged).toContain(token);
  await visit(page, STOP);
  await expect(rowsOf(page).first()).toBeVisible();
  await expect(sampleAd(page)).toBeHidden();
  expect(await told(page, 'enableBottomAd')).toEqual([]);

  await play.notify(url, { voidedPurchaseNotification: { purchaseToken: token, orderId: 'GPA.1', productType: 1 } });
  await comeBack(page);
  await expect(sampleAd(page)).toBeVisible();
  await expectNoSidewaysScroll(page);
  play.close();
});

test('a wrapper colours the status bar, shares, opens settings and asks for a review on the tenth visit', async ({
  page,
  demo,
}) => {
  await simulate(page, 'on');
  await store(page, 'usage', { stopPageVisitCounter: 9 });
  await page.goto(demo + STOP);
  await expect.poll(() => told(page, 'requestReview')).toEqual([{}]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await told(page, 'changeStatusBarContentColor')).at(-1)).toEqual({ isDark: false });
  expect(new Set((await told(page, 'changeStatusBarColor')).map(({ color }) => color)).size).toBe(2);
  await button(page, 'Compartir').click();
  await expect.poll(() => told(page, 'share')).toMatchObject([{ url: demo + STOP }]);

  await page.evaluate(() => (navigator.geolocation.getCurrentPosition = (_, fail) => fail({ code: 1 })));
  await visit(page, '/cerca');
  await button(page, 'Abrir los ajustes').click();
  await expect.poll(() => told(page, 'openLocationSettings')).toEqual([{ screen: 'permission' }]);
});
