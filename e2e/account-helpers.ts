import { googleStandIn } from '../gateway/accounts/testing/google';
import { test as base, button, expect, nowFlags } from './fixtures';

const DEMO = ['--demo', ...nowFlags('12:00')];

/** With its dots, since a random id can start as a token does. */
const TOKEN = /eyJ[\w-]+\.[\w-]+\./;

export const test = base.extend({
  /** A gateway whose Google is a stand-in on loopback. */
  async withGoogle({ serve }, use) {
    const google = await googleStandIn();
    await use(async (...flags) => ({ google, url: await serve([...DEMO, ...flags], google.env) }));
    google.close();
  },

  /** A page in a browser context of its own which, like the first, does without the offline pack. */
  async otherDevice({ browser }, use) {
    const context = await browser.newContext();
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    await use(await context.newPage());
    await context.close();
    expect(faults).toEqual([]);
  },
});

export const savedStops = (page) =>
  page.getByRole('region', { name: 'Tus paradas' }).getByRole('heading', { level: 3 });

export async function saveStop(page, alias) {
  await button(page, 'Guardar parada').click();
  await page.getByRole('textbox', { name: 'Nombre' }).fill(alias);
  await button(page, 'Guardar').click();
  await expect(button(page, 'Quitar de tus paradas')).toBeVisible();
}

export async function signInForTesting(page, name) {
  await page.getByRole('textbox', { name: 'Nombre' }).fill(name);
  await button(page, 'Entrar de prueba').click();
}

export const storageOf = (page) => page.evaluate(() => Object.entries(localStorage).sort().join('\n'));

export function expectNothingOf(text, secrets) {
  expect(text).not.toMatch(secrets);
  expect(text).not.toMatch(TOKEN);
}
