import { mkdirSync, writeFileSync } from 'node:fs';
import { expectNoAxeFindings } from './checks';
import { button, expect, nowFlags, rowsOf, store, test } from './fixtures';
import { visit } from './navigation';

const CONSENT_PLATFORM = `window.__tcfapi = (_, __, hear) => {
  hear({ gdprApplies: true, eventStatus: 'cmpuishown' }, true);
  window.decide = (yes) => hear({ gdprApplies: true, eventStatus: 'useractioncomplete', purpose: { consents: { 1: yes } }, vendor: { consents: { 755: yes } } }, true);
}`;

/** What AdSense does, and a list of hosts would block: eval, a script in a frame of its own, and a typeface. */
const ADSENSE = `const frame = document.body.appendChild(document.createElement('iframe'));
  const { nonce } = document.querySelector('script[nonce]');
  frame.contentDocument.write('<script nonce="' + nonce + '">parent.adSum = eval("1 + 1")</script>');
  frame.remove();
  new FontFace('ad', 'url(' + new URL('/ad.woff', document.currentScript.src) + ')').load().catch(() => {});`;

test('nothing loads before consent, and it can be withdrawn', async ({ page, serve, operator }, testInfo) => {
  const outside = await operator(({ url }, response) => {
    response.setHeader('access-control-allow-origin', '*');
    return { '/consent.js': CONSENT_PLATFORM, '/ads.js': ADSENSE }[url.split('?')[0]] ?? '';
  });
  const asked = () => outside.requests.map(({ url }) => url.split('?')[0]);
  const events = () =>
    page.evaluate(() =>
      (window.dataLayer ?? []).filter((command) => command[0] === 'event').map((command) => command[1]),
    );
  const fail = (message) =>
    page.evaluate((text) => dispatchEvent(new ErrorEvent('error', { error: new Error(text) })), message);
  const site = {
    adsense: {
      client: 'ca-pub-0',
      slot: '1',
      layoutKey: 'k',
      consentScriptUrl: `${outside.url}/consent.js`,
      scriptUrl: `${outside.url}/ads.js`,
    },
    adsTxt: ['google.com, pub-0, DIRECT, f08c47fec0942fa0', 'ads.example, 7, RESELLER'],
    privateAds: [{ title: 'Café Ría', text: 'Junto a la parada', url: 'https://example.org' }],
    analytics: { web: 'G-TEST', scriptUrl: `${outside.url}/gtag.js` },
    errorReportingDsn: `http://key@127.0.0.1:${outside.port}/1`,
  };
  mkdirSync(testInfo.outputDir, { recursive: true });
  writeFileSync(testInfo.outputPath('site.json'), JSON.stringify(site));
  const url = await serve(['--demo', '--site', testInfo.outputPath('site.json'), ...nowFlags('12:00')]);
  const ad = page.getByRole('complementary', { name: 'Publicidad' });
  const startedAt = Date.now();
  await store(page, 'ads', { adSessionStartTimestamp: startedAt });

  const blocked = [];
  page.on('console', (message) => message.text().includes('Content Security Policy') && blocked.push(message.text()));
  const sellers = (file) => page.request.get(`${url}/${file}`);
  expect(await (await sellers('ads.txt')).text()).toBe(`${site.adsTxt.join('\n')}\n`);
  expect((await sellers('app-ads.txt')).status()).toBe(404);

  const first = await page.goto(`${url}/paradas/6114?secret=1`);
  expect(await first.text()).not.toContain('ads.example');
  await expect(button(page, 'Rechazar')).toBeVisible();
  await page.waitForFunction(() => window.decide);
  await fail('before consent');
  await button(page, 'Rechazar').click();
  await page.evaluate(() => window.decide(false));
  await expect(button(page, 'Rechazar')).toBeHidden();
  expect([asked(), await events()]).toEqual([['/consent.js'], []]);

  await expect(rowsOf(page).first()).toBeVisible();
  const before = await rowsOf(page).first().boundingBox();
  await page.evaluate(() => window.decide(true));
  await expect(ad.locator('ins')).toHaveCSS('height', '80px');
  expect((await rowsOf(page).first().boundingBox()).y).toBe(before.y);

  await expect.poll(asked).toContain('/ad.woff');
  expect(await page.evaluate(() => window.adSum)).toBe(2);

  // At the end of the page, where the ad covers nothing.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectNoAxeFindings(page);

  await visit(page, '/ajustes/privacidad?secret=1');
  await page.getByRole('switch', { name: /Estadísticas/ }).check();
  await page.getByRole('switch', { name: /Informes/ }).check();
  await expect(ad).toBeHidden();
  await fail('Request failed with status code 502');
  await fail('after consent at /x?secret=1');
  await expect.poll(asked).toEqual(expect.arrayContaining(['/ads.js', '/gtag.js', '/api/1/envelope/']));
  expect(outside.requests.flatMap(({ body }) => /"value":"(.*?)"/.exec(body)?.[1] ?? [])).toEqual([
    'after consent at /x',
  ]);
  expect(await page.evaluate(() => JSON.stringify(window.dataLayer))).not.toContain('secret');

  await page.getByRole('switch', { name: /Estadísticas/ }).uncheck();
  await visit(page, '/paradas/6114');
  await expect(rowsOf(page).first()).toBeVisible();
  expect(await events()).toEqual(['recentFirstLaunch', 'page_view']);

  await page.evaluate((at) => {
    const data = { adSessionStartTimestamp: at, privateBottomAdTimestamp: at };
    localStorage.setItem('yallega:demo:ads', JSON.stringify({ version: 1, data }));
  }, startedAt);
  const policyOf = (response) => response.headers()['content-security-policy'];
  expect(policyOf(await page.reload())).not.toBe(policyOf(first));
  await expect(ad).toContainText('Café Ría');
  await button(page, 'Guardar parada').click();
  await expect(page.getByRole('textbox', { name: 'Nombre' })).toBeFocused();
  await expect(page.getByText('Café Ría')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(ad).toBeVisible();
  expect(blocked).toEqual([]);
});

test('with nothing configured, the website says that there is nothing to accept or buy', async ({ page, demo }) => {
  await page.route('**/v1/billing', (route) =>
    route.fulfill({ json: { clients: [], subscriptionIds: [], productIds: [], isSimulated: false } }),
  );
  await page.goto(`${demo}/settings/privacy`);
  await expect(page.getByText('no hay nada que aceptar')).toBeVisible();
  await visit(page, '/ajustes/planes-premium');
  await expect(page.getByText('Premium no está disponible')).toBeVisible();
});
