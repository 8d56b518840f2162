import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, stored, test as base } from './fixtures';

export const test = base.extend({
  /** A line to a gateway that a test can cut for the page and its workers alike, or have answer in its place. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async line({}, use) {
    const line = { target: '', isCut: false, intercept: () => false };
    const server = createServer((asked, answer) => {
      if (line.isCut) return asked.socket.destroy();
      const pass = () =>
        asked.pipe(
          request(line.target + asked.url, { method: asked.method, headers: asked.headers }, (got) =>
            got.pipe(answer.writeHead(got.statusCode, got.headers)),
          ).on('error', () => answer.destroy()),
        );
      if (!line.intercept(asked.url, answer, pass)) pass();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(Object.assign(line, { url: `http://127.0.0.1:${server.address().port}` }));
    server.close().closeAllConnections();
  },
});

/** Returns once the app and its pack are on the device. */
export async function visitHome(page, url, network) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect.poll(async () => (await stored(page, 'offline', network))?.pack, { timeout: 60_000 }).toBeTruthy();
}
