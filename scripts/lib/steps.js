import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { ROOT } from './run.js';
import { SHORT_RUN_FLAGS } from './short-run.js';

/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */
/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string[]} args For Node.
 * @property {NodeJS.ProcessEnv} [env] Added to this process's.
 * @property {(output: string) => Counts} [countTests] Without it, the step counts only if it fails.
 */
/** @typedef {Counts & { name: string, seconds: number }} Outcome */

/**
 * A step in front prints as it goes. One behind takes only the processor time that is left over, and prints all at its
 * end, so that outputs do not mix.
 * @type {(step: Step, isInFront?: boolean) => Promise<Outcome>}
 */
export async function runStep({ name, args, env, countTests }, isInFront = true) {
  const startedAt = performance.now();
  if (isInFront) console.log(`\n== ${name}`);
  const child = spawn(process.execPath, [...SHORT_RUN_FLAGS, ...args], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: isInFront ? 'inherit' : ['ignore', 'pipe', 'pipe'],
  });
  if (!isInFront && child.pid !== undefined) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => (output += String(text)));
  }
  await once(child, 'close');
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  if (!isInFront) console.log(`\n== ${name}\n${output}`.trimEnd());
  console.log(`${name} ${child.exitCode === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);

  const { passed = 0, failed = 0, skipped = 0 } = countTests?.(output) ?? {};
  return { name, seconds, passed, skipped, failed: Math.max(failed, Number(child.exitCode !== 0)) };
}

/**
 * Runs the steps in order, behind whatever else runs.
 * @type {(steps: Step[]) => Promise<Outcome[]>}
 */
export async function runBehind(steps) {
  const outcomes = [];
  for (const step of steps) outcomes.push(await runStep(step, false));
  return outcomes;
}
