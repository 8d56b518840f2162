import { expectNoAxeFindings, expectNoSidewaysScroll } from './checks';
import { button, expect, stored, test } from './fixtures';

const SERIAL = '04 A1 B2 C3 D4 E5 80';
const sessionMessages = (page) =>
  page.evaluate(() =>
    window.yallegaSimulatedHost.received.map(({ name }) => name).filter((name) => /^(start|close)Nfc/.test(name)),
  );

async function read(page, gesture) {
  await page.getByRole('button', { name: /^Leer (tarjeta|otra vez)$/ }).click();
  await expect.poll(async () => (await sessionMessages(page)).at(-1)).toBe('startNfcSession');
  if (gesture) await button(page, gesture).click();
}

test('on the web the card is for the app, and the demo reads a simulated one and keeps it', async ({ page, demo }) => {
  await page.goto(`${demo}/tarjeta`);
  await expect(page.getByText('La tarjeta se lee con el NFC del móvil, desde la app.')).toBeVisible();
  await button(page, 'Probar con una tarjeta simulada').click();
  await read(page, 'Acercar la tarjeta');
  await expect(page.getByText('Tarjeta leída.')).toBeVisible();
  await expect.poll(() => sessionMessages(page)).toEqual(['startNfcSession', 'closeNfcSessionWithSuccess']);
  await expect.poll(async () => (await stored(page, 'card'))?.reading?.serial).toBe('04A1B2C3D4E580');

  await page.reload();
  const reading = page.getByRole('region', { name: 'Última lectura' });
  await expect(reading).toContainText(SERIAL);
  await expect(reading).toContainText(/Leída el \d+ de \w+ de \d{4} a las \d\d:\d\d/);
  await expect(reading.getByRole('listitem')).toHaveText([/Abono 30 días.*13 días/, /10 viajes.*7 viajes/]);
  await expectNoAxeFindings(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Olvidar').click();
  await expect(reading).toBeHidden();
});

test('each failure is explained, closes the session, and leaves the next read working', async ({ page, demo }) => {
  await page.addInitScript(() => sessionStorage.setItem('yallega:simulated-host', 'on'));
  await page.goto(`${demo}/tarjeta`);
  async function expectFailure(text) {
    await expect(page.getByText(text)).toBeVisible();
    await expect.poll(async () => (await sessionMessages(page)).at(-1)).toBe('closeNfcSessionWithError');
  }

  for (const [gesture, text] of [
    ['Retirarla a medias', 'se ha separado antes de tiempo'],
    ['Acercar otra tarjeta', 'No es una tarjeta de transporte de Madrid'],
    ['Cancelar', 'Lectura cancelada'],
    ['Apagar el NFC', 'El NFC está apagado'],
  ]) {
    await read(page, gesture);
    await expectFailure(text);
  }
  await button(page, 'Activar el NFC').click();
  await read(page);
  await page.evaluate(() => window.yallegaSimulatedHost.emit('nfcSessionEnded', { reason: 'timeout' }));
  await expectFailure('No se ha detectado ninguna tarjeta');
  await expect(page.getByText(SERIAL)).toBeHidden();

  await read(page, 'Acercar la tarjeta');
  await expect(page.getByText('Tarjeta leída.')).toBeVisible();

  // A relay that asks to format the card is not obeyed, and the earlier balance stays.
  await page.route('**/v1/card/relay', (route) => route.fulfill({ json: { session: '', commands: ['90FC000000'] } }));
  await read(page, 'Acercar la tarjeta');
  await expectFailure('no se han podido consultar sus abonos');
  await expect(page.getByText('Abono 30 días')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(window.yallegaSimulatedHost.received))).not.toContain('90FC');

  await read(page);
  await page.getByRole('navigation').getByRole('link', { name: 'Líneas' }).click();
  await expect.poll(async () => (await sessionMessages(page)).at(-1)).toBe('closeNfcSessionWithError');
});
