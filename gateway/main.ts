#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createProgram } from './cli/program';
import { PlainError } from './errors';
import { logToConsole as log, printable } from './log';
import type { Settings } from './settings';

// Beside the built command. When run from source there is none, and the development server shows the app.
const builtApp = fileURLToPath(new URL('../web', import.meta.url));

async function serve(settings: Settings): Promise<void> {
  // The other commands do without the HTTP server, which is slow to load.
  const { startGateway } = await import('./gateway');
  const webRoot = existsSync(builtApp) ? builtApp : undefined;
  const gateway = await startGateway(settings, { log, env: process.env, webRoot });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void gateway.close().finally(() => process.exit()));
  }
  log(webRoot ? `Ya Llega is at ${gateway.url}` : `The API is at ${gateway.url}`);
}

try {
  await createProgram({ env: process.env, log, serve }).parseAsync();
} catch (error) {
  console.error(error instanceof PlainError ? printable(error.message) : error);
  process.exitCode = 1;
}
