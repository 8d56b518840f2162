import { spawnSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { LIMITS } from '#gateway/feeds/limits';
import { writeLargeFeed } from './large-feed';
import { COMMAND, inScratch, measure, reportTarget } from './measure';
import { ADMIN_ENV, refreshUnderLoad, RIDERS } from './running';

/** Bilbobus has 294,242 stop times. */
const TIMES_FOR_TEN_MILLION = 34;

/** A gateway that serves Bilbobus is given the large feed, while so many riders ask for boards. */
const benchSwapTo = (large: string, feeds: string, riders: number): Promise<void> =>
  inScratch(async (scratch) => {
    const served = join(scratch, 'served.zip');
    copyFileSync(join(feeds, 'bilbobus.zip'), served);
    const flags = ['serve', '--offline', '--port', '0', '--data-dir', scratch, '--gtfs', served];
    const title = `Ten million stop times, with ${riders} asking`;
    let seconds = 0;
    const { megabytes: all, peaks } = await measure(
      flags,
      async (url) => {
        copyFileSync(large, served);
        seconds = await refreshUnderLoad(url, title, riders);
      },
      ADMIN_ENV,
    );
    // The process that compiled Bilbobus has ended before the refresh begins.
    const megabytes = all - peaks[0];
    reportTarget(
      `${title}: in service after ${seconds.toFixed(1)} s, with ${megabytes.toFixed(0)} MB`,
      '30 s and 1,500 MB',
      seconds <= 30 && megabytes <= 1500,
    );
  });

export const benchLarge = (feeds: string): Promise<void> =>
  inScratch(async (scratch) => {
    const large = join(scratch, 'large.zip');
    writeLargeFeed(join(feeds, 'bilbobus.zip'), TIMES_FOR_TEN_MILLION, large);
    for (const riders of [1, RIDERS]) await benchSwapTo(large, feeds, riders);
    benchRowLimit(join(scratch, 'over.zip'));
  });

function benchRowLimit(path: string): void {
  const rows = Array.from(
    { length: 100_000 },
    (_, row) => `trip${row},10:00:00,10:00:00,stop${row % 997},${row % 31}\n`,
  );
  const block = Buffer.from(rows.join(''));
  const blocks = Array.from({ length: LIMITS.longTableRows / rows.length + 1 }, () => block);
  const others = ['agency', 'stops', 'routes', 'trips', 'calendar'].map(
    (name) => [`${name}.txt`, block.subarray(0, 9)] as const,
  );
  writeFileSync(
    path,
    zipSync({ ...Object.fromEntries(others), 'stop_times.txt': Buffer.concat(blocks) }, { level: 1 }),
  );
  const startedAt = performance.now();
  const { stderr } = spawnSync(process.execPath, [COMMAND, 'check', path], { encoding: 'utf8' });
  const seconds = (performance.now() - startedAt) / 1000;
  reportTarget(
    `A feed over the row limit: refused in ${seconds.toFixed(1)} s`,
    'a refusal within 10 s',
    seconds <= 10 && stderr.includes('stop_times.txt is over the limit'),
  );
}
