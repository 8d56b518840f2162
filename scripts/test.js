import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ensureBrowser } from './lib/browser.js';
import { ensureInstalled } from './lib/install.js';
import { canTestOnJvm, countJvmTests, JVM_REMEDY } from './lib/jvm.js';
import { CALLER_DIR, ROOT, toolPath } from './lib/run.js';
import { runBehind, runStep } from './lib/steps.js';

/** @import { Counts, Step } from './lib/steps.js' */

const RESULTS = join(ROOT, 'test-results');
/** @type {string[]} */
const remarks = [];
let missingSuites = 0;

/**
 * A suite that cannot run is named, and is a failure where the variable `requiredBy` is set.
 * @type {(what: string, remedy: string, requiredBy?: string) => void}
 */
function skip(what, remedy, requiredBy = '') {
  const isRequired = process.env[requiredBy] === '1';
  remarks.push(`${isRequired ? 'FAILED' : 'SKIPPED'}: ${what}. ${remedy}`);
  missingSuites += Number(isRequired);
}

/** @type {(file: string) => Record<string, number | undefined>} */
function countsIn(file) {
  /** @type {unknown} */
  const parsed = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const report = /** @type {{ stats?: object }} */ (parsed);
  return { ...(report.stats ?? report) };
}

const feeds = process.env.YALLEGA_TEST_FEEDS && resolve(CALLER_DIR, process.env.YALLEGA_TEST_FEEDS);
const hasFeeds = Boolean(feeds && existsSync(feeds));
const env = { YALLEGA_TEST_FEEDS: hasFeeds ? feeds : '' };

/** @type {(project: string) => Step} */
function vitestStep(project) {
  const report = join(RESULTS, `${project}.json`);
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${report}`];
  return {
    name: `${project} tests`,
    args: [toolPath('vitest'), 'run', `--project=${project}*`, ...reporters],
    env,
    countTests() {
      const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = countsIn(report);
      return { passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests };
    },
  };
}

/** @type {(browser: string) => Step} */
const browserStep = (browser) => ({
  name: 'browser tests',
  args: [toolPath('playwright'), 'test'],
  env: { ...env, YALLEGA_TEST_BROWSER: browser },
  countTests() {
    const { expected = 0, unexpected = 0, skipped = 0 } = countsIn(join(RESULTS, 'browser.json'));
    return { passed: expected, failed: unexpected, skipped };
  },
});

ensureInstalled();
rmSync(RESULTS, { recursive: true, force: true });
const outcomes = [await runStep(vitestStep('unit'))];

const hasJvm = canTestOnJvm();
// The tests that follow spend part of their time waiting, and these fill the gaps.
const building = runStep({ name: 'build', args: ['scripts/build.js'] }, false);
const checking = building.then(() =>
  runBehind([
    { name: 'format', args: [toolPath('oxfmt'), '--check'] },
    { name: 'types', args: [toolPath('tsc'), '--build'] },
    { name: 'lint', args: [toolPath('oxlint')] },
    ...(hasJvm ? [{ name: 'Android protocol tests', args: ['scripts/test-jvm.js'], countTests: countJvmTests }] : []),
  ]),
);
outcomes.push(await runStep(vitestStep('integration')));

const build = await building;
if (build.failed > 0) {
  skip('browser tests (the build failed)', 'Its output above says why.');
} else {
  const browser = await ensureBrowser();
  if (browser !== undefined) outcomes.push(await runStep(browserStep(browser)));
  else {
    skip(
      'browser tests (no Chromium could be found or installed)',
      'To run them: npx playwright install --with-deps chromium, or YALLEGA_TEST_BROWSER=<path> npm test',
      'YALLEGA_TEST_REQUIRE_BROWSER',
    );
  }
}
outcomes.push(build, ...(await checking));

if (!hasFeeds) {
  skip(
    `tests on real feeds (${feeds ? `there is no folder ${feeds}` : 'no feeds were given'})`,
    'To run them: YALLEGA_TEST_FEEDS=<folder> npm test (see docs/testing.md)',
  );
}
if (!process.env.FIREBASE_AUTH_EMULATOR_HOST || !process.env.FIRESTORE_EMULATOR_HOST) {
  skip(
    'accounts against Google’s emulators (they are not running)',
    'To run them, with Java: ' +
      'METADATA_SERVER_DETECTION=none npx firebase-tools emulators:exec --project demo-yallega "npx vitest run integration"',
  );
}
if (!hasJvm) skip('Android protocol tests (no JDK, JUnit or org.json)', JVM_REMEDY, 'YALLEGA_TEST_REQUIRE_JVM');
skip('iOS protocol tests (they need Swift)', 'To run them: swift test --package-path ios-wrapper/Bridge');

/** @type {(kind: keyof Counts) => number} */
const total = (kind) => outcomes.reduce((sum, outcome) => sum + outcome[kind], 0);
const failed = total('failed') + missingSuites;
console.log(
  [
    '',
    ...outcomes.map(({ name, seconds }) => `${String(seconds).padStart(4)} s  ${name}`),
    `${String(Math.round(process.uptime())).padStart(4)} s  from start to end`,
    '',
    ...remarks,
    ...outcomes.filter((outcome) => outcome.failed > 0).map(({ name }) => `FAILED: ${name}`),
    `${total('passed')} passed, ${failed} failed, ${total('skipped')} skipped`,
  ].join('\n'),
);
process.exitCode = failed > 0 ? 1 : 0;
