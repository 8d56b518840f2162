#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { PageRenderer } from '#contracts/page-data';
import { createProgram } from './cli/program';
import { PlainError } from './errors';
import { logToConsole as log, printable } from './log';
import type { Settings } from './settings';

// Beside the built command. When run from source there is none, and the development server shows the app.
const builtApp = fileURLToPath(new URL('../web', import.meta.url));
const builtRenderer = new URL('../first-paint/first-paint.js', import.meta.url).href;

/** Loaded for the first page, so that a gateway that serves only its API does not pay for React. */
const render: PageRenderer = async (request) =>
  ((await import(builtRenderer)) as { renderPage: PageRenderer }).renderPage(request);

async function serve(settings: Settings): Promise<void> {
  // The other commands do without the HTTP server, which is slow to load.
  const { startGateway } = await import('./gateway');
  const webApp = existsSync(builtApp) ? { root: builtApp, render } : undefined;
  const gateway = await startGateway(settings, { log, env: process.env, webApp });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void gateway.close().finally(() => process.exit()));
  }
  log(webApp ? `Ya Llega is at ${gateway.url}` : `The API is at ${gateway.url}`);
}

try {
  await createProgram({ env: process.env, log, serve }).parseAsync();
} catch (error) {
  console.error(error instanceof PlainError ? printable(error.message) : error);
  process.exitCode = 1;
}
