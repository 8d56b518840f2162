import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { configDefaults, defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { SHORT_RUN_FLAGS } from './scripts/lib/short-run.js';

/** They compile real feeds, or put several whole programs together, so `npm test` has them report after the rest. */
const INTEGRATION = [
  'integration/*.test.ts',
  'gateway/{real-*,editions,pack}.test.ts',
  'gateway/{billing,places,sharing}/*.test.ts',
  'gateway/city/refresh.test.ts',
  'src/flows/{accounts,premium}.test.ts',
];

const TESTS = '**/*.test.{ts,tsx}';
const CHANGES_ITS_WORLD = /@vitest-environment|vi\.(mock|doMock|stubEnv|stubGlobal)|globalThis\.\w+ =/;

/**
 * Loading the libraries afresh for each file would take longer than its tests do, so files share a process. One that
 * asks for a DOM, or replaces a module or a global, gets its own.
 */
const ISOLATED = globSync(TESTS, { cwd: import.meta.dirname, ignore: configDefaults.exclude }).filter((file) =>
  CHANGES_ITS_WORLD.test(readFileSync(join(import.meta.dirname, file), 'utf8')),
);

const project = (name: string, include: string[], others: string[], isolate: boolean): TestProjectConfiguration => ({
  extends: true,
  test: { name, include, exclude: [...configDefaults.exclude, ...others], isolate },
});

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    // Neither UTC nor any network's zone, so that code which leans on the machine's zone fails.
    env: { TZ: 'Pacific/Auckland' },
    testTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
    hookTimeout: 120_000,
    // One more than the cores, since some tests only wait.
    maxWorkers: availableParallelism() + 1,
    execArgv: SHORT_RUN_FLAGS,
    projects: [
      project('unit', [TESTS], [...INTEGRATION, ...ISOLATED], false),
      project('unit-isolated', ISOLATED, [], true),
      project('integration', INTEGRATION, ISOLATED, false),
    ],
    // Redux times its own checks, and complains whenever the machine is busy.
    onConsoleLog: (log) => !/^\w+InvariantMiddleware took \d+ms/.test(log),
  },
});
