// A dialog that closes steps back in the history, which undoes a navigation begun in the same instant. The app's router
// waits for that step. These go round the router, so they must wait too.
import { expect } from '@playwright/test';

async function afterDialogs(page) {
  const isSteppingBack = () =>
    page.evaluate(() => history.state?.isSheet && !document.querySelector('dialog[open]')).catch(() => false);
  await expect.poll(isSteppingBack, { message: 'a closed dialog leaves the history', intervals: [20] }).toBeFalsy();
}

export function navigateAfterDialogs(page) {
  for (const name of ['goto', 'reload', 'goBack']) {
    const navigate = page[name].bind(page);
    page[name] = (...args) => afterDialogs(page).then(() => navigate(...args));
  }
}

/** Opens a page as a link in the app does, which needs no network. */
export async function visit(page, path) {
  await afterDialogs(page);
  await page.evaluate((address) => {
    history.pushState({ idx: history.state.idx + 1, key: address }, '', address);
    dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
  }, path);
}

export async function goBackBy(page, entries) {
  await afterDialogs(page);
  await page.evaluate((count) => history.go(-count), entries);
}
