import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, run } from './run.js';

const JARS = ['junit4', 'hamcrest-core', 'com.android.json'].map((name) => `/usr/share/java/${name}.jar`);
const SOURCES = join(ROOT, 'android-wrapper/protocol/src');
const CLASSES = join(ROOT, 'android-wrapper/build/jvm-tests');

export const JVM_REMEDY =
  'To run them: apt-get install default-jdk-headless junit4 libandroid-json-java, ' +
  'or with Gradle: gradle -p android-wrapper :protocol:test';

/** @type {() => boolean} */
export const canTestOnJvm = () => JARS.every(existsSync) && run('javac', ['-version'], { stdio: 'ignore' });

/**
 * The Android wrapper's protocol tests, with Debian's jars and no Gradle. Tells whether they passed.
 * @type {() => boolean}
 */
export function testOnJvm() {
  const files = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
  const tests = files.flatMap((file) => /(\w+Test)\.java$/.exec(file)?.[1] ?? []);
  const classPath = ['-cp', [CLASSES, ...JARS].join(delimiter)];
  rmSync(CLASSES, { recursive: true, force: true });
  mkdirSync(CLASSES, { recursive: true });
  if (!run('javac', ['-encoding', 'UTF-8', ...classPath, '-d', CLASSES, ...files], { cwd: SOURCES })) return false;

  const vectors = `-Dvectors=${join(ROOT, 'contracts/bridge-vectors.json')}`;
  const junit = ['org.junit.runner.JUnitCore', ...tests.map((name) => `app.yallega.protocol.${name}`)];
  return run('java', [...classPath, vectors, ...junit]);
}

/** @type {(output: string) => import('./steps.js').Counts} */
export function countJvmTests(output) {
  const [, total = '0', failures = '0'] = /^(?:OK \(|Tests run: )(\d+)(?:, +Failures: (\d+))?/m.exec(output) ?? [];
  return { passed: Number(total) - Number(failures), failed: Number(failures), skipped: 0 };
}
