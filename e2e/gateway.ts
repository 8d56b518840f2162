// The server fixture of both browser suites, Playwright's and Cypress's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { at } from '../transit/testing/tiny';
import { toIso } from '../transit/time/units';

export const nowFlags = (time) => ['--now', toIso(at(time))];

/** Starts the built command, as `npm start` does. */
export function launch(flags, dataDir, env, [program, ...start] = [process.execPath, 'scripts/start.js']) {
  const args = [...start, '--port', '0', '--data-dir', dataDir, ...flags];
  const child = spawn(program, args, { env: { PATH: process.env.PATH, ...env } });
  let output = '';
  const url = new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        const address = /Ya Llega is at (\S+)\n/.exec((output += text));
        if (address) resolve(address[1]);
      });
    }
    child.on('close', (code) => reject(new Error(`exit ${code}: ${output}`)));
  });
  return { url, stop: () => child.kill() && once(child, 'close') };
}

/** The demo network, with a clock that starts at 12:00. */
export const launchDemo = (dataDir, command?) =>
  launch(['--offline', '--demo', ...nowFlags('12:00')], dataDir, {}, command);
