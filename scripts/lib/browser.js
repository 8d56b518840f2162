import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool } from './run.js';

/** The headless shell first: with no windows of its own to draw, it is much the lightest. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const INSTALL_TIMEOUT_MS = 300_000;

/** A browser that is there may still lack its libraries, so each is tried. @type {() => Promise<string | undefined>} */
async function findBrowser() {
  const { chromium } = await import('@playwright/test');
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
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
  const quiet = {
    ...options,
    stdio: /** @type {import('node:child_process').StdioOptions} */ (['ignore', 'ignore', 'inherit']),
  };
  /** @type {(name: string) => boolean} */
  const install = (name) => run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], quiet);
  if (isRoot && run('apt-get', ['update', '-qq'], quiet) && ['chromium-headless-shell', 'chromium'].some(install))
    return;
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
