import { join } from 'node:path';
import { writeLargeFeed } from './large-feed';
import { inScratch, measure, reportTarget, type Cost } from './measure';

const SIZES = [1, 4, 7, 10];
/** The last copies may cost this much more than the first, for the noise of a shared machine. */
const SLACK = 1.5;

/** Imports of a feed that holds Bilbobus once, and up to ten times over. */
export const benchGrowth = (feeds: string): Promise<void> =>
  inScratch(async (scratch) => {
    const path = join(scratch, 'feed.zip');
    const costs: Cost[] = [];
    for (const size of SIZES) {
      writeLargeFeed(join(feeds, 'bilbobus.zip'), size, path);
      costs.push(await measure(['check', path]));
    }
    for (const [unit, costOf] of [
      ['s of CPU', (cost: Cost) => cost.cpuSeconds],
      ['MB', (cost: Cost) => cost.megabytes],
    ] as const) {
      const values = costs.map(costOf);
      const figures = values.map((value, at) => `${SIZES[at]}× ${value.toFixed(unit === 'MB' ? 0 : 1)}`).join(', ');
      const early = (values[1] - values[0]) / (SIZES[1] - 1);
      const all = (values[3] - values[0]) / (SIZES[3] - 1);
      reportTarget(
        `Import of Bilbobus, in ${unit}: ${figures}`,
        'linear growth',
        all <= early * SLACK && values[3] <= SIZES[3] * values[0],
      );
    }
  });
