import { mkdirSync, writeFileSync } from 'node:fs';
import { gtfsFiles } from '../gateway/testing/gtfs';
import { zipOf } from '../gateway/testing/zip';
import { expectNoAxeFindings } from './checks';
import { button, expect, nowFlags, rowsOf, stored, titleOf } from './fixtures';
import { test, visitHome } from './offline-helpers';

test.use({ serviceWorkers: 'allow' });

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><script>alert(1)</script><rect width="9" height="3"/></svg>';

/** Vigo, and then Lugo under its own brand. Both have a stop A. */
function twoCities(testInfo) {
  mkdirSync(testInfo.outputPath(), { recursive: true });
  const brand = { appName: 'Lugo <Já> $&', logo: 'logo.svg', colour: '#ffd400', official: true };
  writeFileSync(testInfo.outputPath('logo.svg'), LOGO);
  return [
    ['vigo', 'A 10:30, B 10:40'],
    ['lugo', 'A 10:45, C 10:55', brand],
  ].flatMap(([cityId, trip, own]) => {
    const edition = { cityId, name: cityId.toUpperCase(), brand: own, feeds: [{ urls: [`${cityId}.zip`] }] };
    writeFileSync(testInfo.outputPath(`${cityId}.zip`), zipOf(gtfsFiles([trip])));
    writeFileSync(testInfo.outputPath(`${cityId}.json`), JSON.stringify(edition));
    return ['--edition', testInfo.outputPath(`${cityId}.json`)];
  });
}

test('a second city on one host keeps its brand, its pages and its favourites, with or without signal', async ({
  page,
  context,
  serve,
  line,
}, testInfo) => {
  line.target = await serve([...twoCities(testInfo), ...nowFlags('10:00')]);
  const drawn = await (await fetch(`${line.url}/paradas/A?city=lugo`)).text();
  expect(drawn).toContain('<meta property="og:site_name" content="Lugo &#60;Já&#62; $&#38;">');
  expect(drawn.match(/(?<=<a [^>]*href=")\/[^"]*/g).filter((href) => !href.includes('city=lugo'))).toEqual([]);

  await visitHome(page, `${line.url}/?city=lugo`, 'lugo');
  await expect(page).toHaveTitle(/\| Lugo <Já> \$&$/);
  await expect(page.getByText('Lugo <Já> $&').filter({ visible: true })).toHaveCount(1);
  await expectNoAxeFindings(page);
  const manifest = await page.evaluate(async () => (await fetch(document.querySelector('[rel=manifest]').href)).json());
  expect(manifest).toMatchObject({ name: 'Lugo <Já> $&', start_url: '/?city=lugo', theme_color: '#ffd400' });
  expect((await fetch(line.url + manifest.icons[0].src)).headers.get('content-type')).toBe('image/png');

  await page
    .getByRole('link', { name: /Peña A/ })
    .first()
    .click();
  await expect(page).toHaveURL(`${line.url}/paradas/A?city=lugo`);
  await expect(titleOf(page)).toHaveText('Peña A');
  await button(page, 'Guardar parada').click();
  await button(page, 'Guardar').click();
  await expect.poll(async () => JSON.stringify(await stored(page, 'favourites', 'lugo'))).toContain('Peña A');

  await visitHome(page, line.url, 'vigo');
  await expect(titleOf(page)).toHaveText('VIGO');
  expect(JSON.stringify((await stored(page, 'favourites', 'vigo')) ?? null)).not.toContain('Peña A');

  line.isCut = true;
  await context.setOffline(true);
  for (const [query, destination] of [
    ['', /Peña B/],
    ['?city=lugo', /Peña C/],
  ]) {
    await page.goto(`${line.url}/paradas/A${query}`);
    await expect(rowsOf(page).first()).toHaveAccessibleName(destination);
  }
  await page.goto(`${line.url}/ajustes/sobre-nosotros?city=lugo`);
  await expect(page.getByText('Lugo <Já> $& es la aplicación oficial de Tiny Bus.')).toBeVisible();

  await page.goto(`${line.url}/google-credential-handler#id_token=x&state=lugo`);
  await expect(page).toHaveURL(`${line.url}/ajustes/cuenta?city=lugo`);
});

test('a sheet’s code and a board’s snippet hold the public address, wherever staff opened them', async ({
  page,
  serve,
}, testInfo) => {
  const url = await serve([...twoCities(testInfo), ...nowFlags('10:00'), '--public-url', 'https://bus.example.org']);
  await page.goto(`${url}/paradas/A/horario?city=lugo`);
  await expect(page.getByRole('img', { name: 'https://bus.example.org/paradas/A?city=lugo' })).toBeAttached();

  await page.goto(`${url}/panel?stops=A&city=lugo`);
  await expect(page.locator('code')).toContainText(
    'src="https://bus.example.org/panel?sc=A&amp;city=lugo&amp;embed=1"',
  );
  await button(page, 'Ver cómo queda').click();
  await expect(page.locator('iframe').contentFrame().getByRole('listitem')).toContainText('Peña C');
});
