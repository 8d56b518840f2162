import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startGateway } from '../gateway/gateway';
import { settingsFrom } from '../gateway/testing/settings';

const { renderPage } = await import(pathToFileURL('dist/first-paint/first-paint.js').href);

/** Serves the built app from this process. That takes a tenth of a second, where starting the command takes two. */
export const startHere = async (flags, dataDir, env = {}) =>
  startGateway(await settingsFrom(['--port', '0', '--data-dir', dataDir, ...flags], env), {
    log: () => undefined,
    env,
    webApp: { root: resolve('dist/web'), render: renderPage },
  });
