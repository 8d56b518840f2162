import react from '@vitejs/plugin-react';
import { setTimeout as delay } from 'node:timers/promises';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import type { EditionConfig } from './contracts/edition.ts';
import { withEdition } from './contracts/page-data.ts';

// Set by `npm run dev`.
const gateway = process.env.YALLEGA_DEV_GATEWAY ?? 'http://127.0.0.1:8080';

/** In development the page comes from Vite, so the edition has to be fetched from the gateway, which may be restarting. */
const editionFromGateway: Plugin = {
  name: 'edition-from-gateway',
  apply: 'serve',
  async transformIndexHtml(page) {
    for (let tries = 0; tries < 120; tries++) {
      const response = await fetch(`${gateway}/v1/edition`).catch(() => undefined);
      if (response?.ok) return withEdition(page, (await response.json()) as EditionConfig);
      await delay(250);
    }
    throw new Error(`The gateway at ${gateway} does not answer. Its output in the terminal says why.`);
  },
};

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [react(), editionFromGateway],
  publicDir: isSsrBuild ? false : 'public',
  build: isSsrBuild
    ? { outDir: 'dist/gateway', target: 'node20' }
    : // The page's content policy allows no inlined fonts.
      { outDir: 'dist/web', assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
  server: { proxy: { '^/(v1/|time|health|openapi.json|\\w+\\.googleapis\\.com/)': gateway } },
  test: {
    include: ['**/*.test.{ts,tsx}'],
    // Neither UTC nor any network's zone, so that code which leans on the machine's zone fails.
    env: { TZ: 'Pacific/Auckland' },
    testTimeout: 60_000,
    expect: { poll: { timeout: 10_000 } },
    hookTimeout: 120_000,
  },
}));
