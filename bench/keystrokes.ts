import { chromium, type Browser } from '@playwright/test';
import { join } from 'node:path';
import { inScratch, measure, percentile, reportTarget } from './measure';
import type { timeRanking } from './ranking';
import { scriptOf, slowPhone } from './web';

const MOST_MS = 16;
/** A key's time is its median over these, each in a new page. */
const PASSES = 3;
const QUERIES = [
  'times square',
  'union sq',
  '86th street',
  'L train',
  'fifth avenue and 42nd st',
  'grand centrl',
  'bedford av brooklyn',
  'm15 sbs',
  'subway',
  'la guardia',
  'statenisland ferry',
  'broadway',
];
/** What the field holds after each key. */
const TEXTS = QUERIES.flatMap((query) => Array.from(query, (_, at) => query.slice(0, at + 1)));

// This runs in the page, and is text because this project is compiled without the browser's types.
const TYPE = `(async (texts) => {
  const field = document.querySelector('input[type=search]');
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  const times = { letter: [], results: [] };
  for (const text of texts) {
    await new Promise((resolve) => setTimeout(resolve, 60));
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.querySelector('main'), { attributeFilter: ['data-query'], subtree: true });
      if (text.endsWith(' ')) resolve(observer.disconnect());
    });
    const pressed = performance.now();
    set.call(field, text);
    field.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    document.body.offsetHeight;
    times.letter.push(performance.now() - pressed);
    await drawn;
    document.body.offsetHeight;
    times.results.push(performance.now() - pressed);
  }
  return times;
})`;

function report(name: string, passes: number[][], hasTarget = true): void {
  const medianOf = (times: number[]): number => percentile(times, 0.5);
  const times = TEXTS.map((_, at) => medianOf(passes.map((pass) => pass[at])));
  const [median, slow, slowest] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(1));
  reportTarget(
    `${name}, over ${times.length} keys: median ${median} ms, 95th percentile ${slow} ms, slowest ${slowest} ms`,
    `${MOST_MS} ms`,
    !hasTarget || percentile(times, 0.95) < MOST_MS,
  );
}

async function reportRanking(browser: Browser, url: string): Promise<void> {
  const script = await scriptOf('ranking.ts');
  const passes: Awaited<ReturnType<typeof timeRanking>>[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    const page = await slowPhone(browser);
    await page.goto(`${url}/robots.txt`);
    passes.push(await page.evaluate(`${script}; engine.timeRanking(${JSON.stringify(TEXTS)})`));
    await page.close();
  }
  const indexing = passes.map((pass) => pass.indexing);
  console.log(`Indexing New York, once a visit: ${percentile(indexing, 0.5).toFixed(0)} ms`);
  report(
    'Ranking',
    passes.map(({ keys }) => keys),
  );
}

async function reportTyping(browser: Browser, url: string): Promise<void> {
  const passes: Record<'letter' | 'results', number[]>[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    const page = await slowPhone(browser);
    await page.goto(`${url}/buscar?q=jfk`);
    await page.locator('a[href="/mapa?p=jfk"]').waitFor();
    await page.waitForTimeout(1000);
    passes.push(await page.evaluate(`${TYPE}(${JSON.stringify(TEXTS)})`));
    await page.close();
  }
  report(
    'From a key until its letter is laid out',
    passes.map(({ letter }) => letter),
  );
  report(
    'From a key until its results are laid out',
    passes.map(({ results }) => results),
    false,
  );
}

/** Typing in New York's search box on the slow phone. */
export const benchKeystrokes = (feeds: string): Promise<void> =>
  inScratch(async (dataDir) => {
    const browser = await chromium.launch({ executablePath: process.env.YALLEGA_TEST_BROWSER });
    const flags = ['--offline', '--port', '0', '--data-dir', dataDir, '--edition', 'newyork'];
    try {
      await measure(['serve', ...flags, '--feeds', join(feeds, 'newyork')], async (url) => {
        await reportRanking(browser, url);
        await reportTyping(browser, url);
      });
    } finally {
      await browser.close();
    }
  });
