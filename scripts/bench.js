import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowser } from './lib/browser.js';
import { ensureBuilt } from './lib/build.js';
import { CALLER_DIR, fail, ROOT, run, runTool } from './lib/run.js';

ensureBuilt();
const peer = join(ROOT, 'bench/peer');
if (!existsSync(join(peer, 'node_modules'))) {
  const options = { cwd: peer, shell: process.platform === 'win32' };
  if (!run('npm', ['ci', '--ignore-scripts', '--loglevel=error'], options))
    fail('The peer planner could not be installed.');
}
const args = [join(ROOT, 'bench/index.ts'), ...process.argv.slice(2)];
const env = { ...process.env, YALLEGA_TEST_BROWSER: await ensureBrowser() };
process.exitCode = runTool('tsx', args, { cwd: CALLER_DIR, env }) ? 0 : 1;
