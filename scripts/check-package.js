import { ensureInstalled } from './lib/install.js';
import { runTool } from './lib/run.js';

ensureInstalled();
const args = ['run', '--config', 'scripts/testing/package.config.ts', ...process.argv.slice(2)];
process.exitCode = runTool('vitest', args) ? 0 : 1;
