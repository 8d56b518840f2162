import { signInForTesting } from './account-helpers';
import { expectNoAxeFindings, expectNoSidewaysScroll } from './checks';
import { button, expect, link, rowsOf, test, titleOf } from './fixtures';

test('the demo’s tour works with no keys', async ({ page, demo }, { testId, repeatEachIndex, retry }) => {
  const ad = page.getByRole('complementary', { name: 'Anuncio de muestra' });
  const toTour = async () => {
    await link(page, 'Visita guiada').click();
    await expect(titleOf(page)).toHaveText('Visita guiada');
  };
  await page.goto(demo);
  await toTour();
  await link(page, 'Iniciar sesión').click();
  await signInForTesting(page, `${testId.slice(0, 8)} ${repeatEachIndex} ${retry}`);
  await link(page, 'Provocar el conflicto').click();
  await expect(page.getByRole('group', { name: /en este dispositivo y en tu cuenta/ })).toBeVisible();
  await button(page, 'Continuar').click();

  await button(page, 'Ver una parada con anuncio').click();
  await button(page, 'Aceptar').click();
  await expect(ad).toBeVisible();
  await expect(rowsOf(page).first()).toBeVisible();

  await toTour();
  await button(page, 'Ver los planes').click();
  await page.getByRole('link', { name: /^Para siempre/ }).click();
  await button(page, 'Comprar').click();
  await button(page, 'Pagar 14,99 €').click();
  await expect(page.getByText('Sin anuncios, para siempre.')).toBeVisible();

  await toTour();
  await button(page, 'Simular un reembolso').click();
  await expect(button(page, 'Ver los planes')).toBeVisible();
  await expectNoAxeFindings(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Abrir el lector').click();
  await expect(page).toHaveURL(`${demo}/tarjeta`);
});
