import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ensureBrowser } from './lib/browser.js';
import { ensureBuilt } from './lib/build.js';
import { canTestOnJvm, JVM_REMEDY, testOnJvm } from './lib/jvm.js';
import { CALLER_DIR, ROOT, runTool } from './lib/run.js';

const RESULTS = join(ROOT, 'test-results');
const totals = { passed: 0, failed: 0, skipped: 0 };
/** @type {string[]} */
const remarks = [];

/**
 * @param {string} name
 * @param {() => boolean} action
 * @param {() => typeof totals} [countTests] Without it, the step counts only if it fails.
 * @returns {void}
 */
function step(name, action, countTests) {
  console.log(`\n== ${name}`);
  const hasPassed = action();
  const { passed = 0, failed = 0, skipped = 0 } = countTests?.() ?? {};
  totals.passed += passed;
  totals.skipped += skipped;
  totals.failed += Math.max(failed, Number(!hasPassed));
  if (!hasPassed) remarks.push(`FAILED: ${name}`);
}

/** @type {(file: string) => Record<string, number | undefined>} */
function countsIn(file) {
  const path = join(RESULTS, file);
  /** @type {unknown} */
  const parsed = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  const report = /** @type {{ stats?: object }} */ (parsed);
  return { ...(report.stats ?? report) };
}

ensureBuilt();
rmSync(RESULTS, { recursive: true, force: true });

const feeds = process.env.YALLEGA_TEST_FEEDS && resolve(CALLER_DIR, process.env.YALLEGA_TEST_FEEDS);
const hasFeeds = Boolean(feeds && existsSync(feeds));
const env = { ...process.env, YALLEGA_TEST_FEEDS: hasFeeds ? feeds : '' };
if (!hasFeeds) {
  const reason = feeds ? `there is no folder ${feeds}` : 'no feeds were given';
  remarks.push(
    `SKIPPED: real-feed tests (${reason}). To run them: YALLEGA_TEST_FEEDS=<folder> npm test (see docs/testing.md)`,
  );
}

if (!process.env.FIREBASE_AUTH_EMULATOR_HOST || !process.env.FIRESTORE_EMULATOR_HOST) {
  remarks.push(
    'SKIPPED: accounts against Google’s emulators (they are not running). To run them, with Java: ' +
      'METADATA_SERVER_DETECTION=none npx firebase-tools emulators:exec --project demo-yallega "npx vitest run integration"',
  );
}

step('lint', () => runTool('eslint', ['.', '--max-warnings', '0']));
step('format', () => runTool('prettier', ['--check', '.']));
step('types', () => runTool('tsc', ['--build']));
step(
  'unit tests',
  () =>
    runTool('vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile=${join(RESULTS, 'unit.json')}`], {
      env,
    }),
  () => {
    const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = countsIn('unit.json');
    return { passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests };
  },
);

if (canTestOnJvm()) {
  let counts = { passed: 0, failed: 0, skipped: 0 };
  step(
    'Android protocol tests',
    () => (counts = testOnJvm()).failed === 0,
    () => counts,
  );
} else {
  const isRequired = process.env.YALLEGA_TEST_REQUIRE_JVM === '1';
  remarks.push(
    `${isRequired ? 'FAILED' : 'SKIPPED'}: Android protocol tests (no JDK, JUnit or org.json). ${JVM_REMEDY}`,
  );
  totals.failed += Number(isRequired);
}
remarks.push(
  'SKIPPED: iOS protocol tests (they need Swift). To run them: swift test --package-path ios-wrapper/Bridge',
);

const browser = await ensureBrowser();
if (browser === undefined) {
  const remedy = 'To run them: npx playwright install --with-deps chromium, or YALLEGA_TEST_BROWSER=<path> npm test';
  const isRequired = process.env.YALLEGA_TEST_REQUIRE_BROWSER === '1';
  remarks.push(
    `${isRequired ? 'FAILED' : 'SKIPPED'}: browser tests (no Chromium could be found or installed). ${remedy}`,
  );
  totals.failed += Number(isRequired);
} else {
  step(
    'browser tests',
    () => runTool('playwright', ['test'], { env: { ...env, YALLEGA_TEST_BROWSER: browser } }),
    () => {
      const { expected = 0, unexpected = 0, skipped = 0 } = countsIn('browser.json');
      return { passed: expected, failed: unexpected, skipped };
    },
  );
}

console.log(['', ...remarks, `${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`].join('\n'));
process.exitCode = totals.failed > 0 ? 1 : 0;
