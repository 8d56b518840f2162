import { expectNothingOf, savedStops, saveStop, signInForTesting, storageOf, test } from './account-helpers';
import { expectNoAxeFindings } from './checks';
import { button, expect, rowsOf, stored } from './fixtures';
import { visit } from './navigation';

const SYNCED = 'Guardados en tu cuenta';

async function confirm(page, name, label = name) {
  await button(page, name).click();
  await button(page.getByRole('dialog'), label).click();
}

test('rider case 17: two devices sign in, settle their favourites, edit offline and converge', async ({
  page: one,
  otherDevice: two,
  demo: url,
}) => {
  const scripts = [];
  one.on('request', (request) => scripts.push(request.url()));
  for (const [page, stop, alias] of [
    [one, '6114', 'Uno'],
    [two, '5105', 'Dos'],
  ]) {
    await page.goto(`${url}/paradas/${stop}`);
    await saveStop(page, alias);
  }
  expect(scripts.filter((address) => address.includes('/assets/accounts-'))).toEqual([]);

  await visit(one, '/ajustes/cuenta');
  await signInForTesting(one, 'Ana');
  await expect(one.getByText(SYNCED)).toBeVisible();
  expect(scripts.filter((address) => address.includes('/assets/accounts-'))).not.toEqual([]);

  await visit(two, '/settings/account?postLoginRedirectUrl=/');
  await signInForTesting(two, 'Ana');
  await expect(two.getByRole('list', { name: 'En este dispositivo' })).toHaveText('Dos');
  await expect(two.getByRole('list', { name: 'En tu cuenta' })).toHaveText('Uno');
  await expectNoAxeFindings(two);
  await button(two, 'Decidir más tarde').click();
  await two.getByRole('link', { name: 'Revisar' }).click();
  await button(two, 'Continuar').click();
  await expect(savedStops(two)).toHaveText(['Uno', 'Dos']);
  await expect.poll(async () => (await stored(two, 'account')).queue).toEqual([]);

  for (const [page, stop] of [
    [one, '2108'],
    [two, '6203'],
  ]) {
    await page.goto(url);
    await expect(savedStops(page)).toHaveText(['Uno', 'Dos']);
    await visit(page, '/ajustes/cuenta');
    await expect(page.getByText(SYNCED)).toBeVisible();
    await visit(page, `/paradas/${stop}`);
    // With no service worker, the dialog's code must have come before the signal goes.
    await button(page, 'Guardar parada').click();
    await button(page, 'Cancelar').click();
    await page.context().setOffline(true);
  }
  await saveStop(one, 'Tres');
  await saveStop(two, 'Cuatro');
  await visit(one, '/paradas/6114');
  await expect(one.getByRole('heading', { level: 1 })).toContainText('Uno');
  await confirm(one, 'Quitar de tus paradas', 'Quitar');

  for (const page of [one, two]) {
    await visit(page, '/ajustes/cuenta');
    await expect(page.getByText(/^Cambios por enviar/)).toBeVisible();
    await page.context().setOffline(false);
    await expect(page.getByText(SYNCED)).toBeVisible();
  }
  await button(one, 'Sincronizar ahora').click();
  for (const page of [one, two]) {
    await visit(page, '/');
    await expect(savedStops(page)).toHaveText(['Dos', 'Tres', 'Cuatro']);
  }
});

test('Google signs a rider in and back to their page, and signing out or deleting leaves nothing', async ({
  page,
  context,
  withGoogle,
}) => {
  const { url, google } = await withGoogle('--public-url', 'https://bus.example');
  google.person = undefined;
  await page.goto(`${url}/ajustes/cuenta?postLoginRedirectUrl=//other.example`);
  await expect(button(page, 'Continuar con Google')).toBeVisible();
  await expect(page.getByText('Identidad de prueba')).toHaveCount(0);
  await expectNoAxeFindings(page);
  await button(page, 'Continuar con Google').click();
  await expect(page.getByText('No se ha iniciado sesión.')).toBeVisible();

  google.person = 'miren';
  await page.goto(`${url}/_google-sign-in?postLoginRedirectUrl=/paradas/6114`);
  await saveStop(page, 'Mi portal');
  const { entries } = await (await context.newCDPSession(page)).send('Page.getNavigationHistory');
  expectNothingOf(entries.map((entry) => entry.url).join(), /id_?token/i);

  const tab = await context.newPage();
  await tab.goto(`${url}/ajustes/cuenta`);
  await expect(tab.getByText('Paradas: 1')).toBeVisible();
  await expect(tab.getByText(SYNCED)).toBeVisible();
  await page.bringToFront();
  await visit(page, '/ajustes');
  await page.getByRole('link', { name: 'Cerrar sesión' }).click();
  await button(page.getByRole('dialog'), 'Cerrar sesión').click();
  await expect(page.getByText('Sesión cerrada')).toBeVisible();
  for (const each of [page, tab]) await expect(button(each, 'Continuar con Google')).toBeVisible();
  expectNothingOf(await storageOf(page), /miren|Mi portal|"6114"/);

  await button(page, 'Continuar con Google').click();
  for (const each of [page, tab]) await expect(each.getByText('Paradas: 1')).toBeVisible();
  await confirm(page, 'Eliminar mi cuenta y mis datos', 'Eliminar');
  await expect(page.getByText('Cuenta eliminada')).toBeVisible();
  await button(page, 'Continuar con Google').click();
  await expect(page.getByText(SYNCED)).toBeVisible();
  await expect(page.getByText('Paradas: 0')).toBeVisible();
});

test('a link with someone’s token signs nobody in unasked, and a code does when it is pasted', async ({
  page,
  withGoogle,
}) => {
  const { url, google } = await withGoogle();
  const token = await google.tokenFor('stranger');
  const signIns = [];
  page.on('request', (request) => request.url().includes('signInWithIdp') && signIns.push(request));
  await page.goto(`${url}/google-credential-handler?idToken=${token}&postLoginRedirectUrl=https://other.example`);
  await expect(page.getByRole('dialog')).toContainText('stranger@example.org');
  expect(page.url()).toBe(`${url}/ajustes/cuenta`);
  await button(page, 'Cancelar').click();

  await page.getByRole('link', { name: 'Iniciar sesión con un código' }).click();
  const field = page.getByRole('textbox', { name: 'Código' });
  await expect(field).toBeVisible();
  expect(signIns).toEqual([]);
  for (const [code, problem] of [
    [' ', 'Pega el código.'],
    ['x'.repeat(8193), 'demasiado largo'],
    ['x'.repeat(8192), 'error al iniciar sesión con el código'],
  ]) {
    await field.fill(code);
    await button(page, 'Iniciar sesión').click();
    await expect(page.getByRole('alert')).toContainText(problem);
  }
  await expectNoAxeFindings(page);
  await field.fill((await google.tokenFor('miren')).replace(/.{70}/g, '$&\n'));
  await button(page, 'Iniciar sesión').click();
  await expect(page.getByText('miren@example.org')).toBeVisible();

  await page.goto(`${url}/google-credential-handler?idToken=${token}`);
  await expect(page.getByText('Ya tienes una sesión abierta')).toBeVisible();
  await expect(page.getByText('miren@example.org')).toBeVisible();
});

test('a wrapper signs in through the browser, which stays signed out', async ({
  page: app,
  otherDevice,
  withGoogle,
}) => {
  const { url } = await withGoogle('--public-url', 'https://bus.example');
  // The test is the native host: it carries one address out to the browser, and another back.
  await app.addInitScript(() => void (window.open = (address) => void (window.opened = address)));
  await app.goto(`${url}/ajustes/cuenta?client=ios&postLoginRedirectUrl=/lineas`);
  await button(app, 'Continuar con Google').click();
  await expect(app.getByText('Termina de iniciar sesión en el navegador.')).toBeVisible();
  const outward = await app.evaluate(() => window.opened);
  expect(outward).toMatch(/^\/_google-sign-in\?loginRequesterOtClient=ios&.*target=otExternalTarget/);

  await otherDevice.goto(url + outward);
  await expect(otherDevice.getByRole('textbox', { name: 'Código' })).toHaveValue(/^eyJ/);
  const [back] = await Promise.all([
    otherDevice.waitForRequest(/idToken=/),
    button(otherDevice, 'Volver a la app').click(),
  ]);
  await app.goto(back.url());
  await expect(app).toHaveURL(`${url}/lineas`);
  expect(await storageOf(app)).toContain('rider@example.org');
  await expect(button(otherDevice, 'Volver a la app')).toBeVisible();
  expectNothingOf(await storageOf(otherDevice), /rider@example.org/);
});

test('a board goes on when the session ends by itself beneath it', async ({ page, otherDevice, demo }) => {
  for (const each of [page, otherDevice]) {
    await each.goto(`${demo}/ajustes/cuenta`);
    await signInForTesting(each, 'Gone');
    await expect(each.getByText(SYNCED)).toBeVisible();
  }
  await visit(page, '/paradas/6114');
  await expect(rowsOf(page).first()).toBeVisible();
  await confirm(otherDevice, 'Eliminar mi cuenta y mis datos', 'Eliminar');
  await expect(otherDevice.getByText('Cuenta eliminada')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('Tu sesión ha terminado.')).toBeVisible();
  await expect(rowsOf(page).first()).toBeVisible();
});
