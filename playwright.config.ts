import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results/browser',
  reporter: [['list'], ['json', { outputFile: 'test-results/browser.json' }]],
  globalSetup: './e2e/build.ts',
  // What is already built needs no translating.
  build: { external: ['**/dist/**'] },
  forbidOnly: true,
  fullyParallel: true,
  // One more than two cores can keep busy, since some tests only wait.
  workers: 3,
  // Generous, since no test measures speed and a busy machine must not fail one.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
    locale: 'es-ES',
    timezoneId: 'Europe/Madrid',
    // Nothing is caught halfway through a fade.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.YALLEGA_TEST_BROWSER,
      args: [
        // No name resolves, so neither the page nor the browser itself can reach beyond loopback.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--no-proxy-server',
        // Drawing in software costs less than imitating a graphics card.
        '--disable-gpu',
        '--disable-software-rasterizer',
        // A page lives for seconds, which is too short for optimising its code to pay.
        '--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=50000',
      ],
    },
  },
});
