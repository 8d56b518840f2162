import { createECDH, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Pool } from 'undici';
import type { Board } from '#contracts/arrivals';
import type { StopList } from '#contracts/catalog';
import { fromIso, HOUR, toIso } from '#transit/time/units';
import { cpuSecondsOf, inScratch, measure, percentile, reportTarget } from './measure';

/** A weekday on which all four feeds have begun. */
const MORNING = '2026-07-08T07:00:00Z';
const REMINDERS = 100_000;
const FOR_A_SUBSCRIPTION = 10;
const CONNECTIONS = 8;
const ROUNDS = 9;
/** None comes due while the benchmark runs, so nothing is sent there. */
const PUSH_ORIGIN = 'http://127.0.0.1:9';

async function inParallel<T>(items: readonly T[], work: (item: T) => Promise<unknown>): Promise<void> {
  const queue = items.values();
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      for (const item of queue) await work(item);
    }),
  );
}

async function ask(pool: Pool, path: string, body?: object): Promise<unknown> {
  const sent = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await pool.request({ method: body ? 'POST' : 'GET', path, ...sent });
  const answer = await response.body.json();
  if (response.statusCode >= 300) throw new Error(`${path} got ${JSON.stringify(answer)}`);
  return answer;
}

const boardPath = (code: string): string => `/v1/stops/${encodeURIComponent(code)}/arrivals`;

/** For departures at every stop, from half an hour to twelve hours ahead. */
async function addReminders(pool: Pool, codes: readonly string[]): Promise<void> {
  const departures: object[] = [];
  await inParallel([...codes.entries()], async ([at, stopCode]) => {
    const from = toIso(fromIso(MORNING) + (0.5 + (at % 24) / 2) * HOUR);
    const { arrivals } = (await ask(pool, `${boardPath(stopCode)}?at=${from}`)) as Board;
    departures.push(...arrivals.map(({ runId }) => ({ stopCode, runId })));
  });
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await inParallel([...Array(REMINDERS).keys()], async (at) => {
    const subscription = { endpoint: `${PUSH_ORIGIN}/${Math.floor(at / FOR_A_SUBSCRIPTION)}`.padEnd(190, 'x'), keys };
    await ask(pool, '/v1/reminders', { subscription, ...departures[at % departures.length], leadSeconds: 300 });
  });
}

const megabytesOf = async (url: string): Promise<number> =>
  Number(/^process_resident_memory_bytes (\S+)/m.exec(await (await fetch(`${url}/metrics`)).text())?.[1]) / 1e6;

async function compare(urls: string[]): Promise<void> {
  const pools = urls.map((url) => new Pool(url, { connections: CONNECTIONS }));
  const codes = ((await ask(pools[0], '/v1/lists/stops')) as StopList).stops.map(([code]) => code);
  async function secondsOfBoards(side: number): Promise<number> {
    const before = await cpuSecondsOf(urls[side]);
    await inParallel(codes, (code) => ask(pools[side], boardPath(code)));
    return (await cpuSecondsOf(urls[side])) - before;
  }
  await addReminders(pools[1], codes);
  const shares: number[] = [];
  // The first rounds warm both up.
  for (let round = -3; round < ROUNDS; round++) {
    const share = (await secondsOfBoards(0)) / (await secondsOfBoards(1));
    if (round >= 0) shares.push(share);
  }
  const speed = percentile(shares, 0.5);
  const growth = (await megabytesOf(urls[1])) - (await megabytesOf(urls[0]));
  reportTarget(
    `With ${REMINDERS} reminders, boards have ${(100 * speed).toFixed(0)}% of their speed, and memory grows by ${growth.toFixed(0)} MB`,
    '90%, and 100 MB',
    speed >= 0.9 && growth < 100,
  );
  await Promise.all(pools.map((pool) => pool.destroy()));
}

/** Two gateways side by side, of which one is given the reminders. */
export const benchReminders = (feeds: string): Promise<void> =>
  inScratch(async (scratch) => {
    const serve = (folder: string, use: (url: string) => Promise<void>): Promise<unknown> =>
      measure(
        ['serve', '--offline', '--port', '0', '--data-dir', join(scratch, folder), '--feeds', feeds, '--now', MORNING],
        use,
        { YALLEGA_PUSH_ORIGINS: PUSH_ORIGIN },
      );
    await serve('none', async (none) => {
      await serve('many', (many) => compare([none, many]));
    });
  });
