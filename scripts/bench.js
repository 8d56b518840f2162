import { join } from 'node:path';
import { ensureBuilt } from './lib/build.js';
import { CALLER_DIR, ROOT, runTool } from './lib/run.js';

ensureBuilt();
const args = [join(ROOT, 'bench/index.ts'), ...process.argv.slice(2)];
process.exitCode = runTool('tsx', args, { cwd: CALLER_DIR }) ? 0 : 1;
