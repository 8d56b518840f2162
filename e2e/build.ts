import { build } from 'vite';
import { ensureBuilt } from '../scripts/lib/build.js';

export default async function buildAll() {
  ensureBuilt();
  // Left to Playwright, each worker would spend six seconds translating the gateway's sources.
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: 'e2e/own-gateway.ts', outDir: 'test-results/dist', copyPublicDir: false },
  });
}
