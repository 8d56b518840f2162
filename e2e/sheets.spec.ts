import { loadedMap } from './checks';
import { button, expect, link, rowsOf, test, titleOf } from './fixtures';

test('Back closes a sheet, and never stops at one that was closed', async ({ page, demo }) => {
  const sheet = page.getByRole('dialog');
  await page.goto(`${demo}/paradas/6114`);
  await button(page, 'Más opciones').click();
  await expect(sheet).toBeVisible();
  await page.goBack();
  await expect(sheet).toBeHidden();
  await expect(page).toHaveURL(`${demo}/paradas/6114`);

  await rowsOf(page).first().click();
  await expect(sheet).toBeVisible();
  await page.reload();
  await link(sheet, 'Ir a la línea').click();
  await expect(page).toHaveURL(/lineas/);
  await page.goBack();
  await button(sheet, 'Cerrar').click();
  await expect(page).toHaveURL(`${demo}/paradas/6114`);

  await link(page.getByRole('navigation'), 'Cómo llegar').click();
  await page.getByRole('button', { name: /^Destino/ }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Destino/ }).click();
  await sheet.getByRole('searchbox').fill('guggenheim');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/to=[^#]+$/);
  await page.goBack();
  await expect(page).toHaveURL(`${demo}/planificador`);
  await page.goBack();
  await expect(titleOf(page)).toHaveText('Gran Vía 36');
});

test('a sheet that changes a shared link is still closed by Back, and the change stays', async ({ page, demo }) => {
  await page.goto(`${demo}/planificador?from=stop:6114&to=stop:5105&stepFree=1`);
  await button(page, 'Medios').click();
  await page.getByRole('switch', { name: 'Metro', exact: true }).click();
  await expect(page).toHaveURL(/avoid=subway&stepFree=1#choose=options$/);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/avoid=subway&stepFree=1$/);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('the second half of a double tap lands on nothing', async ({ page, demo }) => {
    const devTools = await page.context().newCDPSession(page);
    /** Each touch carries its own time, so a busy machine cannot draw the two apart. */
    async function doubleTap(target) {
      const { x, y, width, height } = await target.boundingBox();
      const startedAt = Date.now() / 1000 - 0.2;
      for (const [stray, timestamp] of [
        [0, startedAt],
        [6, startedAt + 0.2],
      ]) {
        const touchPoints = [{ x: x + width / 2 + stray, y: y + height / 2 }];
        await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
        await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      }
    }
    const sheet = page.getByRole('dialog');
    await page.goto(`${demo}/paradas/6114`);
    await expect(rowsOf(page).first()).toBeVisible();
    await doubleTap(button(page, 'Más opciones'));
    await expect(sheet).toBeVisible();
    await doubleTap(button(sheet, 'Cerrar'));
    await expect(page).toHaveURL(`${demo}/paradas/6114`);
    await expect(sheet).toBeHidden();
  });
});

for (const path of ['/mapa?l=56', '/planos/mapa-lineas-bus-bilbao']) {
  test(`the view of ${path} outlasts another page and a reload`, async ({ page, demo }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(demo + path);
    await (await loadedMap(page)).press('Shift+ArrowLeft');
    await page.keyboard.press('+');
    await page.keyboard.press('ArrowUp');
    await expect(page).toHaveURL(/#map=\d+\/43\.\d+\/-2\.\d+$/);
    const tiles = async () =>
      (await loadedMap(page)).locator('.leaflet-scene-pane canvas').evaluateAll((all) => {
        const corners = all.map((tile) => tile.getBoundingClientRect());
        return [corners[0]?.x, corners[0]?.y].map((pixels) => (Math.round(pixels) + 2560) % 256).join();
      });
    const before = await tiles();
    await link(page.getByRole('navigation'), 'Ajustes').click();
    await expect(titleOf(page)).toHaveText('Ajustes');
    await page.goBack();
    await expect.poll(tiles).toBe(before);
    await page.reload();
    await expect.poll(tiles).toBe(before);
  });
}
