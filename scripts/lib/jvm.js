import { spawnSync } from 'node:child_process';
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
 * The Android wrapper's protocol tests, with Debian's jars and no Gradle.
 * @type {() => { passed: number, failed: number, skipped: number }}
 */
export function testOnJvm() {
  const files = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
  const tests = files.flatMap((file) => /(\w+Test)\.java$/.exec(file)?.[1] ?? []);
  const classPath = ['-cp', [CLASSES, ...JARS].join(delimiter)];
  rmSync(CLASSES, { recursive: true, force: true });
  mkdirSync(CLASSES, { recursive: true });
  if (!run('javac', ['-encoding', 'UTF-8', ...classPath, '-d', CLASSES, ...files], { cwd: SOURCES })) {
    return { passed: 0, failed: 1, skipped: 0 };
  }

  const vectors = `-Dvectors=${join(ROOT, 'contracts/bridge-vectors.json')}`;
  const junit = ['org.junit.runner.JUnitCore', ...tests.map((name) => `app.yallega.protocol.${name}`)];
  const { stdout, stderr, status } = spawnSync('java', [...classPath, vectors, ...junit], { encoding: 'utf8' });
  console.log(stdout + stderr);
  const [, total = '0', failures = '0'] = /^(?:OK \(|Tests run: )(\d+)(?:, +Failures: (\d+))?/m.exec(stdout) ?? [];
  return { passed: Number(total) - Number(failures), failed: Number(failures) || Number(status !== 0), skipped: 0 };
}
