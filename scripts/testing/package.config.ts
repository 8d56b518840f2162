import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

// Apart from the unit tests, since it installs from the registry and builds three times.
export default defineConfig({
  test: {
    include: ['scripts/testing/package.check.ts'],
    reporters: 'verbose',
    testTimeout: 2 * MINUTE,
    hookTimeout: 15 * MINUTE,
  },
});
