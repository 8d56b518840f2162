import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run } from './run.js';

/** @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Packages */

/** @type {(lockFile: string) => Packages} */
function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  /** @type {unknown} */
  const lock = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { packages: {} };
  return /** @type {{ packages: Packages }} */ (lock).packages;
}

/** @type {() => void} */
export function ensureInstalled() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Ya Llega needs Node 20.19 or later; this is ${process.version}.`);

  const installed = packagesIn('node_modules/.package-lock.json');
  const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted?.optional === true || installed[path]?.version === wanted?.version,
  );
  if (isCurrent) return;

  console.log('Installing packages…');
  // The build tools are needed even where NODE_ENV says production. No package needs its install script, and
  // Cypress's would download a browser.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'];
  if (!run('npm', args, { shell: process.platform === 'win32' })) fail('"npm ci" failed; its output above says why.');
}
