// Loaded into each process that bench/measure.ts runs, to print what it has used when it ends.
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';

const STATUS = '/proc/self/status';

/** On Linux `maxRSS` starts from the size of the process that launched this one. */
const peakKibibytes = () =>
  existsSync(STATUS)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1])
    : process.resourceUsage().maxRSS;

process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  const used = { megabytes: (peakKibibytes() * 1024) / 1e6, cpuSeconds: (user + system) / 1e6 };
  process.stdout.write(`used ${JSON.stringify(used)}\n`);
});

// A compiler is stopped with its server, and would otherwise end without a word.
if (process.send) process.on('SIGTERM', () => process.exit());
