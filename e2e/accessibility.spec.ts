import AxeBuilder from '@axe-core/playwright';
import { expect, nowFlags, rowsOf, test } from './fixtures';

/** Brings up each screen and dialog in turn. */
async function* screens(page, url) {
  for (const path of ['/', '/buscar?q=plaza', '/ajustes', '/paradas/0', '/paradas/6114']) {
    await page.goto(url + path, { waitUntil: 'networkidle' });
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    yield path;
  }
  for (const opener of [rowsOf(page).first(), page.getByRole('button', { name: 'Guardar parada' })]) {
    await opener.click();
    yield await page.getByRole('dialog').getByRole('heading').innerText();
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  }
}

for (const [colorScheme, width] of [
  ['light', 390],
  ['dark', 1280],
]) {
  test(`every screen meets WCAG 2.2 AA, ${colorScheme} at ${width} px`, async ({ page, serve }) => {
    await page.setViewportSize({ width, height: 1400 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    for await (const screen of screens(page, await serve(['--demo', ...nowFlags('12:00')]))) {
      const { violations } = await new AxeBuilder({ page })
        .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
        .analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        screen,
      ).toEqual([]);
    }
  });
}

test('nothing spills over at 320 px with text at 200%', async ({ page, serve }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for await (const screen of screens(page, await serve(['--demo', ...nowFlags('12:00')]))) {
    const spilling = await page.evaluate(() => {
      document.documentElement.style.fontSize = '200%';
      const elements = [...document.querySelectorAll('main *, nav *')].filter(
        (element) => !element.closest('.visually-hidden'),
      );
      return elements
        .filter((element) => element.getBoundingClientRect().right > 320.5)
        .map((element) => element.textContent);
    });
    expect(spilling, screen).toEqual([]);
  }
});
