import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const INSTALL_TIMEOUT_MS = 300_000;

/** A browser that is there may still lack its libraries, so each is tried. @type {() => Promise<string | undefined>} */
async function findBrowser() {
  const { chromium } = await import('@playwright/test');
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const named = process.env.YALLEGA_TEST_BROWSER;
  for (const executablePath of named ? [named] : [...onPath, ...USUAL_PLACES, chromium.executablePath()]) {
    const browser = existsSync(executablePath) && (await chromium.launch({ executablePath }).catch(() => false));
    if (typeof browser === 'boolean') continue;
    await browser.close();
    return executablePath;
  }
  return undefined;
}

/** @type {() => void} */
function installBrowser() {
  console.log('No browser found. Installing Chromium…');
  const options = { timeout: INSTALL_TIMEOUT_MS, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const isRoot = process.getuid?.() === 0;
  const install = ['install', '-y', '-qq', '--no-install-recommends', 'chromium'];
  const quiet = {
    ...options,
    stdio: /** @type {import('node:child_process').StdioOptions} */ (['ignore', 'ignore', 'inherit']),
  };
  if (isRoot && run('apt-get', ['update', '-qq'], quiet) && run('apt-get', install, quiet)) return;
  runTool('playwright', ['install', '--no-shell', 'chromium'], options);
}

/**
 * The path of a Chromium that works, installed if need be. Nothing if none can be had.
 * @type {() => Promise<string | undefined>}
 */
export async function ensureBrowser() {
  const found = await findBrowser();
  if (found !== undefined || process.env.YALLEGA_TEST_BROWSER) return found;
  installBrowser();
  return findBrowser();
}
