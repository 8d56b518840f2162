import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from '../lib/run';

const env = {
  // As in a user's own shell, with nothing from the `npm run` that started this.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|INIT_CWD$)/.test(name))),
  // Before npm 11, setting up the clone would download Cypress.
  CYPRESS_INSTALL_BINARY: '0',
};

export const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

/** Packs the checkout or a git URL, and gives the tarball's path. */
export async function pack(folder, source = '.') {
  const printed = await run(ROOT, 'npm', 'pack', source, '--pack-destination', folder);
  return join(folder, printed.trim().split('\n').at(-1));
}

/** A repository of the checkout as it is now, with what has not been committed yet. */
export async function gitUrl(folder) {
  const repository = join(folder, 'repository');
  const files = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  const git = (...args) => run(repository, 'git', '-c', 'user.name=check', '-c', 'user.email=check@invalid', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'The checkout');
  return `git+${pathToFileURL(repository)}`;
}

export async function installInProject(folder, source) {
  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', '--prefer-offline', source);
  return { root: join(project, 'node_modules/yallega'), command: join(project, 'node_modules/.bin/yallega') };
}

export async function installGlobally(folder, source) {
  const prefix = join(folder, 'global');
  await run(folder, 'npm', 'install', '--prefer-offline', '--global', '--prefix', prefix, source);
  return { root: join(prefix, 'lib/node_modules/yallega'), command: join(prefix, 'bin/yallega') };
}
