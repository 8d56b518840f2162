import { defineConfig } from 'cypress';
import { tsImport } from 'tsx/esm/api';

export default defineConfig({
  viewportWidth: 390,
  viewportHeight: 844,
  defaultCommandTimeout: 30_000,
  screenshotsFolder: 'test-results/cypress/screenshots',
  downloadsFolder: 'test-results/cypress/downloads',
  fixturesFolder: false,
  // At the top, where Cypress would scroll it, an element lies under the page's header.
  scrollBehavior: 'center',
  e2e: {
    supportFile: 'cypress/support.js',
    async setupNodeEvents(on, config) {
      const { launchDemo } = await tsImport('./e2e/gateway.ts', import.meta.url);
      const gateway = launchDemo('test-results/cypress/data');
      on('after:run', async () => {
        await gateway.stop();
      });
      // `cypress open` has no end of run.
      process.once('exit', gateway.stop);
      return { ...config, baseUrl: await gateway.url };
    },
  },
});
