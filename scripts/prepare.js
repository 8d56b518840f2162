// npm's "prepare" step. It builds when npm makes a package of this folder, to pack it or to install it from git.
import { ensureBuilt } from './lib/build.js';
import { fail } from './lib/run.js';

const { env } = process;

// From git, npm runs this twice: as it installs the clone's own packages, and as it packs the clone.
const isSettingUpClone = env._PACOTE_NO_PREPARE_ !== undefined;
// A plain `npm ci` in a checkout runs it too, with no package in the making.
const isMakingPackage = env.npm_package_resolved !== undefined;

// npm would set the clone up globally too, over the package that it is installing: https://github.com/npm/cli/issues/8440
if (isSettingUpClone && env.npm_config_global === 'true') {
  fail('This npm cannot install globally from git. Run "npm pack <git URL>", and install the file that it writes.');
}
if (isMakingPackage && !isSettingUpClone) ensureBuilt();
