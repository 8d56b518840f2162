import { configDefaults, defineConfig } from 'vitest/config';

/** They compile real feeds, or put several whole programs together, so `npm test` has them report after the rest. */
const INTEGRATION = [
  'integration/*.test.ts',
  'gateway/{real-*,editions,pack}.test.ts',
  'gateway/{billing,places,serving,sharing}/*.test.ts',
  'src/app/*-flows.test.ts',
];

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    // Neither UTC nor any network's zone, so that code which leans on the machine's zone fails.
    env: { TZ: 'Pacific/Auckland' },
    testTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
    hookTimeout: 120_000,
    // Loading the libraries afresh for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['**/*.test.{ts,tsx}'], exclude: [...configDefaults.exclude, ...INTEGRATION] },
      },
      { extends: true, test: { name: 'integration', include: INTEGRATION } },
    ],
    // Redux times its own checks, and complains whenever the machine is busy.
    onConsoleLog: (log) => !/^\w+InvariantMiddleware took \d+ms/.test(log),
  },
});
