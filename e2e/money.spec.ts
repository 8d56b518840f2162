import { signInForTesting } from './account-helpers';
import { expectNoAxeFindings } from './checks';
import { button, expect, link, test } from './fixtures';
import { visit } from './navigation';

const DELETE = 'Eliminar mi cuenta y mis datos';
const PENDING = 'El pago está pendiente.';

async function signInInApp(page, url, name) {
  await page.addInitScript(() => sessionStorage.setItem('yallega:simulated-host', 'on'));
  await page.goto(`${url}/ajustes/cuenta`);
  await signInForTesting(page, name);
  await expect(button(page, DELETE)).toBeVisible();
}

async function order(page, plan, answer = /^Pagar/) {
  await visit(page, '/ajustes/planes-premium');
  await page.getByRole('link', { name: plan }).click();
  await page.getByRole('button', { name: /^(Suscribirme|Comprar)$/ }).click();
  await page.getByRole('button', { name: answer }).click();
  await expect(page.getByText(/^(Compra confirmada|El pago está pendiente)/)).toBeVisible();
}

test('a pending payment is still pending after a reload, and cannot be made again', async ({ page, demo }) => {
  await signInInApp(page, demo, 'Pending');
  await order(page, /^Mensual/, 'Dejar pendiente');
  await page.reload();
  await expect(page.getByText(PENDING)).toBeVisible();
  await button(page, 'Olvidar este pago').click();
  await expect(page.getByRole('dialog')).toContainText('podrías pagar dos veces');
  await button(page.getByRole('dialog'), 'Cancelar').click();
  await expect(button(page, 'Suscribirme')).toBeDisabled();
  await button(page, 'Completar el pago simulado').click();
  await expect(page.getByText('Eres premium')).toBeVisible();
  await expect(page.getByText(PENDING)).toBeHidden();
});

test('a subscription shows beside a lifetime plan, with its period, also on a site with no ads', async ({
  page,
  demo,
}) => {
  await signInInApp(page, demo, 'Both');
  await order(page, /^Anual/);
  await order(page, /^Para siempre/);
  await visit(page, '/ajustes/tu-premium');
  await expect(page.getByText('Sin anuncios, para siempre.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Tu suscripción · Anual' })).toBeVisible();
  await expect(page.getByRole('link', { name: /Se renueva el .* en Google Play/ })).toBeVisible();
  await expectNoAxeFindings(page);
});

test('a signed-in rider finds their premium in the settings of a site with no ads', async ({ page, demo }) => {
  await page.goto(`${demo}/ajustes/cuenta`);
  await signInForTesting(page, 'Web');
  await expect(button(page, DELETE)).toBeVisible();
  await visit(page, '/ajustes');
  await page.getByRole('link', { name: /^Tu premium/ }).click();
  await expect(page.getByText('No tienes premium')).toBeVisible();
});

test('deleting the account warns of the subscription, which a new account restores', async ({ page, demo }) => {
  await signInInApp(page, demo, 'Leaver');
  await order(page, /^Mensual/);
  await visit(page, '/ajustes/cuenta');
  await button(page, DELETE).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('se te seguirá cobrando hasta que la canceles en Google Play');
  await expect(link(dialog, 'Gestionar la suscripción')).toHaveAttribute('href', /^https:\/\/play.google.com/);
  await button(dialog, 'Eliminar').click();
  await signInForTesting(page, 'Leaver');
  await expect(button(page, DELETE)).toBeVisible();
  await visit(page, '/ajustes/tu-premium');
  await expect(page.getByText('No tienes premium')).toBeVisible();
  await button(page, 'Restaurar compras').click();
  await expect(page.getByText('Eres premium')).toBeVisible();
});

test('a rider who signs in again to delete the account is reminded of it', async ({ page, demo }) => {
  await signInInApp(page, demo, 'Late');
  await page.route(
    '**/accounts:delete*',
    (route) => route.fulfill({ status: 400, json: { error: { message: 'CREDENTIAL_TOO_OLD_LOGIN_AGAIN' } } }),
    { times: 1 },
  );
  await button(page, DELETE).click();
  await button(page, 'Eliminar').click();
  await button(page, 'Volver a iniciar sesión').click();
  await expect(button(page, 'Entrar de prueba')).toBeVisible();
  await page.reload();
  await signInForTesting(page, 'Late');
  await expect(page.getByText('Has vuelto a iniciar sesión para eliminarla.')).toBeVisible();
  await button(page, 'Continuar con la eliminación').click();
  await button(page, 'Eliminar').click();
  await expect(page.getByText('Cuenta eliminada')).toBeVisible();
  await expect(page.getByText('Tu cuenta aún no se ha eliminado')).toBeHidden();
});

test('the account page works when the entitlement cannot be read, and offline shows no error', async ({
  page,
  demo,
}) => {
  await page.route('**/documents:batchGet*', (route) =>
    route.request().postData().includes('entitlements') ? route.abort() : route.fallback(),
  );
  await page.goto(`${demo}/ajustes/cuenta`);
  await signInForTesting(page, 'Tunnel');
  await expect(page.getByText('Vaya, algo ha ido mal')).toBeVisible();
  await page.context().setOffline(true);
  await expect(page.getByText('Vaya, algo ha ido mal')).toBeHidden();
  await expect(button(page, 'Cerrar sesión')).toBeVisible();
  await button(page, DELETE).click();
  await expect(page.getByRole('dialog')).toContainText('No hemos podido comprobar si tienes premium.');
});
