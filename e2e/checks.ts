import { readFileSync } from 'node:fs';
import { expect } from './fixtures';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** What axe finds by these tags or rules. It is large, so a page is handed it once, however often it is checked. */
export async function axeFindings(page, runOnly = WCAG_22_AA) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}; undefined`);
  return page.evaluate(async (given) => {
    const { violations } = await window.axe.run({ runOnly: given, resultTypes: ['violations'], elementRef: true });
    // Which row lies half under the navigation bar depends only on how far the page is scrolled.
    const isUnderBar = ({ any }) =>
      any.some(
        ({ data, relatedNodes }) =>
          data?.messageKey === 'partiallyObscured' && relatedNodes.every(({ element }) => element.closest('nav')),
      );
    return violations.flatMap(({ id, nodes }) => {
      const node = nodes.find((own) => !isUnderBar(own));
      return node ? `${id}: ${node.html} ${node.failureSummary}` : [];
    });
  }, runOnly);
}

export const expectNoAxeFindings = async (page) => expect(await axeFindings(page)).toEqual([]);

/** Leaves the page at 320 px with text at 200%. */
export async function expectNoSidewaysScroll(page) {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
}

/** The map, once all that it draws has loaded. */
export async function loadedMap(page) {
  const map = page.locator('[aria-busy=false]').getByRole('application');
  await expect(map).toBeVisible();
  return map;
}

/** How many pixels of exactly this colour the map has painted. */
export const paintedPixels = (map, color) =>
  map.evaluate((container, wanted) => {
    const opaque = [1, 3, 5].reduce(
      (sum, at, byte) => sum + parseInt(wanted.slice(at, at + 2), 16) * 256 ** byte,
      0xff000000,
    );
    return [...container.querySelectorAll('canvas')]
      .map(
        (canvas) =>
          new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer),
      )
      .reduce((count, pixels) => count + pixels.filter((pixel) => pixel === opaque).length, 0);
  }, color);
