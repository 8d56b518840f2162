// The gateway restarts, and the page reloads, when their sources change. The flags are the gateway's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { ensureInstalled } from './lib/install.js';
import { CALLER_DIR, ROOT, toolPath } from './lib/run.js';

/** @type {() => Promise<string>} */
async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return String(port);
}

ensureInstalled();
const flags = process.argv.slice(2);
// The page is what a developer opens, so --port is Vite's, and the gateway takes any free one behind it.
const portAt = flags.indexOf('--port');
const pagePort = portAt < 0 ? [] : [...flags.splice(portAt, 2), '--strictPort'];
const port = await freePort();

const serve = [join(ROOT, 'gateway/main.ts'), 'serve', ...flags, '--host', '127.0.0.1', '--port', port];
const children = [
  spawn(process.execPath, [toolPath('tsx'), 'watch', '--clear-screen=false', ...serve], {
    cwd: CALLER_DIR,
    stdio: ['ignore', 'inherit', 'inherit'],
  }),
  spawn(process.execPath, [toolPath('vite'), '--clearScreen', 'false', '--host', '127.0.0.1', ...pagePort], {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, YALLEGA_DEV_GATEWAY: `http://127.0.0.1:${port}` },
  }),
];

/** @type {() => void} */
const stopAll = () => children.forEach((child) => child.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);
for (const child of children) child.on('exit', stopAll);
