import { ensureBrowser } from './lib/browser.js';
import { ensureBuilt } from './lib/build.js';
import { fail, runTool } from './lib/run.js';

ensureBuilt();
const browser = (await ensureBrowser()) ?? fail('No Chromium could be found. Name one in YALLEGA_TEST_BROWSER.');
process.exitCode = runTool('tsx', ['scripts/lib/screenshots.ts', browser]) ? 0 : 1;
