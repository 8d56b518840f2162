import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../dist/gateway/main.js', import.meta.url));
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.log("peak",process.resourceUsage().maxRSS))';

export interface Start {
  /** From launching Node to the address being printed. */
  seconds: number;
  /** The process's highest resident memory. */
  megabytes: number;
}

/** Starts the built gateway in a new process, runs `use` against it, and stops it. */
export async function measureStart(flags: string[], use?: (url: string) => Promise<void>): Promise<Start> {
  const launchedAt = performance.now();
  const args = ['--import', REPORT_MEMORY, COMMAND, 'serve', '--port', '0', ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const start = { seconds: NaN, megabytes: NaN };
  for await (const line of createInterface(child.stdout)) {
    if (line.startsWith('peak ')) start.megabytes = (Number(line.slice(5)) * 1024) / 1e6;
    const url = /is at (\S+)$/.exec(line)?.[1];
    if (url === undefined) continue;
    start.seconds = (performance.now() - launchedAt) / 1000;
    await use?.(url);
    child.kill();
  }
  await closed;
  if (Number.isNaN(start.seconds)) throw new Error(`The gateway did not start with ${flags.join(' ')}`);
  return start;
}

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
