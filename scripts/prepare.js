// npm's "prepare" step. It builds when npm makes a package of this folder, to pack it or to install it from git.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './lib/build.js';
import { ROOT } from './lib/run.js';

const { env } = process;

/**
 * `npm install --global git+…` links the package's folder to a temporary clone, unpacks through the link, and then
 * deletes the clone (https://github.com/npm/cli/issues/8440). With a real folder there, the package lasts.
 * @type {() => void}
 */
function detachFromClone() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(env.npm_config_global_prefix ?? '', modules, 'yallega');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// From git, npm runs this twice: as it installs the clone's own packages, and as it packs the clone.
const isSettingUpClone = env._PACOTE_NO_PREPARE_ !== undefined;
// A plain `npm ci` in a checkout runs it too, with no package in the making.
const isMakingPackage = env.npm_package_resolved !== undefined;

if (isSettingUpClone) detachFromClone();
else if (isMakingPackage) ensureBuilt();
