import { readFileSync, writeFileSync } from 'node:fs';
import { expectNothingOf, saveStop, signInForTesting, storageOf, test } from './account-helpers';
import { installDevTools, litIn, machine } from './debug-helpers';
import { button, expect, rowsOf } from './fixtures';
import { visit } from './navigation';

test('QA drives each machine by hand, and sees the live ones', async ({ page, demo }) => {
  await page.goto(`${demo}/ajustes`);
  await page.getByRole('link', { name: 'Debug' }).click();
  await expect.poll(litIn(machine(page, 'auth'))).toEqual(['signedOut.idle']);
  await page.getByRole('tab', { name: 'Sandbox' }).click();
  await page.context().setOffline(true);

  const walks = {
    auth: [
      ['NO_CACHED_USER', 'signedOut.idle'],
      ['CREDENTIAL_RECEIVED (wasRequested: false, email: rider@example.org)', 'signedOut.confirmingIdentity'],
      ['CONFIRM', 'signingIn'],
      ['signIn succeeds', 'signedIn.token.fresh'],
      ['after refreshDue, in 55 min', 'signedIn.token.refreshing'],
      ['refreshToken fails: network-request-failed', 'signedIn.token.backingOff'],
      ['+ 30 s', 'signedIn.token.refreshing'],
      ['refreshToken fails: user-disabled', 'signedOut.idle'],
    ],
    sync: [
      ['SIGNED_IN', 'running.cloud.exchanging'],
      ['exchange fails: unavailable', 'running.cloud.waiting'],
      ['after backoff, in 2 s', 'running.cloud.exchanging'],
      ['exchange succeeds', 'running.cloud.synced'],
      ['FAVOURITES_CHANGED (unsent: 0, device: rival)', 'running.device.choosing'],
      ['FAVOURITES_CHANGED (unsent: 1, device: queued)', 'running.device.uploading'],
    ],
    ride: [
      ['RESUME (phase: riding)', 'guiding.step.riding'],
      ['FIX_FOUND', 'guiding.source.gps'],
      ['STOP_IS_NEXT', 'guiding.step.gettingOff'],
      ['ALIGHTED (then: nothing)', 'arrived'],
      ['ARRIVAL_TIMED_OUT', 'idle'],
    ],
  };
  for (const [id, walk] of Object.entries(walks)) {
    for (const [label, state] of walk) {
      await button(machine(page, id), label).click();
      await expect.poll(litIn(machine(page, id))).toContain(state);
    }
  }
  await expect(machine(page, 'auth')).toContainText('"problem": "user-disabled"');
  await page.getByRole('tab', { name: 'Live' }).click();
  await expect.poll(litIn(machine(page, 'sync'))).toEqual(['off']);
});

/** DevTools' history and the screen's text, at a moment when nothing is on its way. */
const capture = (page) =>
  page.evaluate(async () => {
    for (;;) {
      const before = window.devTools.getState();
      for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
      const { queries } = before.computedStates.at(-1).state.api;
      if (before !== window.devTools.getState() || Object.values(queries).some(({ status }) => status === 'pending'))
        continue;
      // The extension's file has every state. Only the last is read, and the rest are slow to carry.
      const history = { ...before, computedStates: before.computedStates.slice(-1) };
      return { history: JSON.stringify(history), screen: document.querySelector('main').innerText };
    }
  });

test('a DevTools trace of over 200 actions replays elsewhere, to the same state and screen', async ({
  page,
  otherDevice: desk,
  demo,
}, testInfo) => {
  await installDevTools(page);
  await page.clock.setFixedTime(new Date('2030-01-01T00:00:00Z'));
  await page.goto(`${demo}/ajustes/cuenta?postLoginRedirectUrl=/paradas/6114`);
  await signInForTesting(page, 'Tracey');
  await saveStop(page, 'Mi portal');
  const count = () => page.evaluate(() => window.devTools.getState().stagedActionIds.length - 1);
  for (let turn = 0; (await count()) <= 200; turn++) {
    await visit(page, `/paradas/${['5105', '2108', '2-8', '6203', '6114'][turn % 5]}`);
    await expect(rowsOf(page).first()).toBeVisible();
  }
  await visit(page, '/');
  await expect(page.getByRole('article', { name: 'Mi portal' })).toContainText('min');
  const { history, screen } = await capture(page);
  const file = testInfo.outputPath('state.json');
  writeFileSync(file, history);

  await desk.goto(`${demo}/paradas/5105`);
  await saveStop(desk, 'Mine');
  await visit(desk, '/ajustes/debug');
  await desk.getByRole('tab', { name: 'Trace' }).click();
  // The desk's own query cache is saved a moment after its answers.
  const slices = async () => (await storageOf(desk)).replace(/^yallega:demo:queries:.*\n/gm, '');
  const stored = await slices();
  const requests = [];
  desk.on(
    'request',
    (request) => request.frame() !== desk.mainFrame() && requests.push(request.url().replace(demo, '')),
  );
  const replayed = desk.frameLocator('iframe');
  await desk.getByLabel('Trace or Redux DevTools export').setInputFiles(file);
  await expect(desk.getByText('The last state is the recorded one.')).toBeVisible();
  await button(desk, 'Last step').click();
  await expect(desk.getByText(/^Step 2\d\d of 2\d\d · 2030-01-01/)).toBeVisible();
  await expect.poll(() => replayed.locator('main').innerText()).toBe(screen);
  await expect.poll(litIn(machine(desk, 'auth'))).toContain('signedIn.token.fresh');

  const { stagedActionIds, actionsById } = JSON.parse(history);
  const signingIn = stagedActionIds.findIndex(
    (id) => actionsById[id].action.type === 'machine/auth/CREDENTIAL_RECEIVED',
  );
  await desk.getByRole('slider').fill(String(signingIn));
  await expect(replayed.getByText('Un momento…')).toBeVisible();
  await expect.poll(litIn(machine(desk, 'auth'))).toEqual(['signingIn']);
  await button(desk, 'Previous step').click();
  await expect(replayed.getByRole('heading', { name: 'Identidad de prueba' })).toBeVisible();

  expectNothingOf(history, /idToken/);
  expect(await slices()).toBe(stored);
  expect(await storageOf(desk)).not.toContain('board(\\"6203');
  expect(requests.filter((path) => !/^\/(ajustes\/debug$|assets\/|icon)/.test(path))).toEqual([]);

  await visit(page, '/ajustes/debug');
  await page.getByRole('tab', { name: 'Trace' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export trace').click()]);
  expectNothingOf(readFileSync(await download.path(), 'utf8'), /tracey|Mi portal/i);
  await desk.getByLabel('Trace or Redux DevTools export').setInputFiles(await download.path());
  await expect(desk.getByText(/^Step 0 of/)).toBeVisible();
  await expect(desk.getByText('The last state is the recorded one.')).toBeVisible();
});
