import { devices } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { button, expect, link, nowFlags, stored, test, titleOf } from './fixtures';

const SITE = {
  contactEmail: 'hola@example.org',
  chatUrl: 'https://chat.example.org/',
  languageModal: true,
  apps: {
    bilbao: { name: 'Ya Llega Bilbao', androidPackageName: 'org.example.bilbao', iosUrl: 'https://example.org/ios' },
    madrid: { name: 'Ya Llega Madrid', websiteUrl: 'https://madrid.example.org/' },
    newyork: { name: 'Ya Llega NY', websiteUrl: 'https://ny.example.org/', shouldShow: false },
  },
};
const PLAY = 'https://play.google.com/store/apps/details?id=org.example.bilbao&referrer=utm_source%3D';
const sections = (page) => page.getByRole('navigation').getByRole('link');

function siteFlags(site, time = '12:00') {
  const file = test.info().outputPath('site.json');
  writeFileSync(file, JSON.stringify(site));
  return ['--demo', '--site', file, ...nowFlags(time)];
}

test('every page opens by direct link, and every old address leads to its page', async ({ page, demo }) => {
  for (const [path, title, arrivesAt = path] of [
    ['/', /^Bilbao/],
    ['/-app/inicio', /^Bilbao/, '/'],
    ['/paradas?x=1', /^Bilbao/, '/?x=1'],
    ['/parada/6114', 'Gran Vía 36', '/paradas/6114'],
    ['/buscar-parada?ro=name', /^Buscar/, '/buscar?ro=name'],
    ['/paradas/buscar', /^Buscar/, '/buscar'],
    ['/mapa-paradas', /^Mapa/, '/mapa'],
    ['/paradas/mapa?sc=6114', /^Mapa/, '/mapa?sc=6114'],
    ['/lineas', /^Líneas/],
    ['/linea/01', /Arangoiti/, '/lineas/01'],
    ['/planos', /^Planos/],
    ['/planos/mapa-lineas-bus-bilbao', /líneas/i],
    ['/planos/mapa-paradas-bus-bilbao', /paradas/i],
    ['/planos/mapa-buses-nocturnos-bilbao', /nocturn/i],
    ['/app', 'Instalar la app'],
    ['/ajustes', /^Ajustes/],
    ['/settings', /^Ajustes/],
    ['/ajustes/tema-visual', 'Tema visual'],
    ['/settings/theme', 'Tema visual'],
    ['/ajustes/sobre-nosotros', 'Sobre nosotros'],
    ['/settings/about-us', 'Sobre nosotros'],
    ['/ajustes/admin', 'Estado del servicio'],
    ['/settings/admin', 'Estado del servicio'],
  ]) {
    expect((await page.goto(demo + path)).status(), path).toBe(200);
    await expect(titleOf(page), path).toHaveText(title);
    await expect(page).toHaveURL(demo + arrivesAt);
  }
  expect((await page.goto(`${demo}/nada`)).status()).toBe(404);
  await expect(page.getByText('La página /nada no existe.')).toBeVisible();
  await link(page, 'Ir a la sección principal').click();
  await expect(sections(page)).toHaveText(['Inicio', 'Líneas', 'Cómo llegar', 'Planos', 'Ajustes']);
});

test('a keyboard alone gets from home to a line’s timetable and back', async ({ page, demo }) => {
  async function tabTo(target) {
    await expect(target).toBeVisible();
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  await page.goto(demo);
  await tabTo(link(page.getByRole('navigation'), 'Líneas'));
  await expect(titleOf(page).filter({ hasText: 'Líneas' })).toBeFocused();
  await tabTo(page.getByRole('link', { name: /^01 / }));
  await tabTo(button(page, 'Horarios'));
  await expect(page.getByRole('table')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Horarios')).toBeFocused();
});

test('a theme is kept, and following the system does follow it', async ({ page, demo }) => {
  const html = page.locator('html');
  await page.goto(`${demo}/ajustes`);
  await page.getByRole('link', { name: /^Tema visual/ }).click();
  await expect(page.getByRole('radio')).toHaveCount(21);
  await expect(html).toHaveAttribute('data-theme', 'V2_LightBlueB');
  await page.getByRole('radio', { name: 'Negro' }).check();
  await page.reload();
  await expect(html).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await page.getByRole('radio', { name: /^Como el sistema/ }).check();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(html).toHaveAttribute('data-theme', 'V2_DarkBlueB');
});

test('suggestions can be turned off, and unset links are not shown', async ({ page, demo }) => {
  await page.goto(`${demo}/ajustes`);
  await page.getByRole('switch', { name: /^Mostrar sugerencias/ }).uncheck();
  await expect(page.getByText(/Contacta con nosotros|Chat|Otras apps|Valorar/)).toHaveCount(0);
  await link(page.getByRole('navigation'), 'Inicio').click();
  await expect(page.getByText('No tienes paradas guardadas')).toBeVisible();
  await expect(page.getByText(/Paradas populares|Ahora mismo/)).toHaveCount(0);
});

test('the hat is worn from 15 December to 6 January, by the network’s calendar', async ({ page, demo }) => {
  for (const [instant, hats] of [
    ['2026-12-14T22:59:00Z', 0],
    ['2026-12-14T23:00:00Z', 1],
    ['2027-01-06T22:59:00Z', 1],
    ['2027-01-06T23:00:00Z', 0],
  ]) {
    await page.clock.setFixedTime(new Date(instant));
    await page.route('**/time', (route) => route.fulfill({ json: { currentTime: instant } }));
    await page.goto(`${demo}/ajustes`);
    await expect(titleOf(page)).toBeVisible();
    await expect(page.getByTestId('festive-hat'), instant).toHaveCount(hats);
  }
});

test('the admin page needs the gateway’s token', async ({ page, serve }) => {
  await page.goto(`${await serve(['--demo'], { YALLEGA_ADMIN_TOKEN: 'contraseña' })}/ajustes/admin`);
  await button(page, 'Consultar').click();
  await expect(page.getByText('Esa no es la clave de este servidor.')).toBeVisible();
  await page.getByLabel('Clave de administración').fill('contraseña');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Fuentes en directo' })).toContainText('Funciona');
});

test.describe('on an Android phone in Basque', () => {
  test.use({
    userAgent: devices['Pixel 7'].userAgent,
    locale: 'eu-ES',
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test('the web offers the language in one line, and each language loads when chosen', async ({ page, demo }) => {
    const fetched = [];
    page.on('request', (request) =>
      fetched.push(...(/\/assets\/(en|eu|ca|zh-CN)-/.exec(request.url())?.slice(1) ?? [])),
    );
    await page.goto(`${demo}/ajustes`);
    await button(page, 'Ikusi Ya Llega euskaraz').click();
    await expect(titleOf(page)).toHaveText('Ezarpenak');
    expect(fetched).toEqual(['eu']);
    for (const [name, title] of [
      ['Català', 'Ajustos'],
      ['简体中文', '设置'],
    ]) {
      await page.getByRole('button', { name: /^(Hizkuntza|Idioma)/ }).click();
      await page.getByRole('radio', { name }).check();
      await page.getByRole('dialog').getByRole('button').last().click();
      await expect(titleOf(page)).toHaveText(title);
    }
  });

  test('the site file gives contact, chat, other apps and the stores', async ({ page, serve }) => {
    const url = await serve(siteFlags(SITE));
    await page.goto(`${url}/ajustes`);
    await button(page, 'Cerrar').click();
    await expect(link(page, 'Instalar')).toHaveAttribute('href', `${PLAY}actionBar`);
    await expect(link(page, 'Chat')).toHaveAttribute('href', SITE.chatUrl);
    await expect(page.getByRole('region', { name: 'Otras apps' }).getByRole('link')).toHaveText(['Ya Llega Madrid']);

    await button(page, 'Contacta con nosotros').click();
    await button(page, 'Copiar al portapapeles').click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(SITE.contactEmail);
    await page.mouse.click(5, 5);
    await button(page, 'Valorar la app').click();
    await expect(page.getByRole('dialog', { name: 'Función exclusiva de la app' })).toBeVisible();

    await page.goto(`${url}/app?sourcePage=cartel`);
    await expect(link(page, 'Google Play')).toHaveAttribute('href', `${PLAY}cartel`);
    await expect(page.getByRole('navigation')).toBeHidden();
    await page.goto(url);
    await expect(titleOf(page)).toBeVisible();
    await expect(button(page, 'Ikusi Ya Llega euskaraz')).toHaveCount(0);
  });

  test('a limited website keeps stops for the app, which names itself in its address', async ({ page, serve }) => {
    const url = await serve(siteFlags({ ...SITE, limitedWeb: true }));
    await page.goto(url);
    await expect(page).toHaveURL(`${url}/lineas`);
    await expect(sections(page)).toHaveText(['Líneas', 'Planos']);
    await expect(link(page, 'Ajustes')).toBeVisible();
    await page.goto(`${url}/paradas/6114`);
    await expect(link(page.getByRole('dialog'), 'Instalar')).toHaveAttribute('href', `${PLAY}exclusiveAppFeatureModal`);
    await page.goto(`${url}/app`);
    await expect(page.getByRole('region', { name: 'Solo en la app de la tienda' })).toContainText('Cómo llegar');
    await expect(page.getByRole('region', { name: 'Desde este navegador' })).toContainText('solo las líneas');

    await page.goto(`${url}/?client=android&ga=2`);
    await expect(page.getByText('Cannot interpret the param with value: ga=2')).toBeVisible();
    await expect(page.getByText(/Ha ocurrido un error inesperado.*contáctanos al hola@example.org/)).toBeVisible();
    expect(await stored(page, 'client')).toBeUndefined();

    await page.goto(`${url}/-app/inicio?client=android&ga=0&androidClientVersionCode=38`);
    await expect(page.getByRole('radio', { name: 'Euskara' })).toBeChecked();
    await button(page, 'Aceptar').click();
    await page.goto(`${url}/paradas/6114`);
    await expect(titleOf(page)).toHaveText('Gran Vía 36');
    await expect(page.locator('header')).toHaveCSS('position', 'sticky');
    await expect(link(page, 'Hasiera')).toHaveAttribute('href', '/-app/inicio');
    expect(await stored(page, 'client')).toMatchObject({ client: 'android', ga: false, androidClientVersionCode: 38 });
    await expect
      .poll(() => stored(page, 'usage'))
      .toMatchObject({ stopPageVisitCounter: 1, firstAppLaunchTimestamp: expect.any(Number) });
  });
});

test('a page whose code cannot be fetched says so, and is not blank', async ({ page, demo }) => {
  await page.route('**/PlannerPage-*.js', (route) => route.abort());
  await page.goto(demo);
  await page.getByRole('navigation').locator('a[href="/planificador"]').click();
  await expect(page.getByRole('main')).toContainText('PlannerPage', { timeout: 10_000 });
  await expect(page.getByRole('navigation')).toBeVisible();
});
