import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Where the user typed the command, which is what their relative paths start from. */
export const CALLER_DIR = process.env.INIT_CWD ?? process.cwd();

const TOOLS = {
  oxfmt: 'oxfmt/bin/oxfmt',
  oxlint: 'oxlint/bin/oxlint',
  playwright: '@playwright/test/cli.js',
  tsc: '@typescript/native/bin/tsc',
  tsx: 'tsx/dist/cli.mjs',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
};

/** @type {(tool: keyof typeof TOOLS) => string} */
export const toolPath = (tool) => join(ROOT, 'node_modules', TOOLS[tool]);

/**
 * Runs a command to its end, and tells whether it succeeded.
 * @type {(command: string, args: string[], options?: import('node:child_process').SpawnSyncOptions) => boolean}
 */
export const run = (command, args, options) =>
  spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;

/** @type {(tool: keyof typeof TOOLS, args: string[], options?: import('node:child_process').SpawnSyncOptions) => boolean} */
export const runTool = (tool, args, options) => run(process.execPath, [toolPath(tool), ...args], options);

/** @type {(message: string) => never} */
export const fail = (message) => {
  console.error(message);
  process.exit(1);
};
