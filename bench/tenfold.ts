import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { RouteRequest } from '#contracts/routes';
import { sumBy } from '#transit/collections';
import { DAY, fromIso, toIso } from '#transit/time/units';
import { cityFrom } from './city';
import { writeLargeFeed } from './large-feed';
import { inScratch, measure, millisecondsOf, percentile, reportTarget } from './measure';
import { randomRequests } from './plans';

const FEEDS = ['bilbobus', 'metro-bilbao', 'euskotren', 'bizkaibus'];
/** The region is over half a degree from north to south. */
const DEGREES_APART = 1;
const WARM_UP = 300;
const QUERIES = 500;
const PLANNERS = 8;
const DATES = 14;
const LOAD_SECONDS = 20;
const PAUSE_MS = 10;

type Asked = ReturnType<typeof randomRequests>;

/** Bilbao's four feeds, each with nine more copies of itself further south. */
export const benchTenfold = (feeds: string): Promise<void> =>
  inScratch(async (scratch) => {
    for (const id of FEEDS) writeLargeFeed(join(feeds, `${id}.zip`), 10, join(scratch, `${id}.zip`), DEGREES_APART);
    const [single, tenfold] = [feeds, scratch].map((folder) =>
      FEEDS.flatMap((id) => ['--gtfs', join(folder, `${id}.zip`)]),
    );
    const { asked, stops } = await comparePlans(single, tenfold);
    await measure(
      ['serve', '--offline', '--port', '0', '--data-dir', scratch, '--rate-limit', '0', ...tenfold],
      (url) => boardsWhilePlanning(url, asked, stops),
    );
  });

async function comparePlans(single: string[], tenfold: string[]): Promise<{ asked: Asked; stops: string[] }> {
  const cities = [await cityFrom(single), await cityFrom(tenfold)];
  const asked = randomRequests(cities[0].network, WARM_UP + QUERIES);
  const timesOf = ({ request, now }: Asked[number]): number[] =>
    cities.map((city) => millisecondsOf(() => JSON.stringify(city.planner().plan(request, { now }))));
  const times = asked.map(timesOf).slice(WARM_UP);
  const onNewDates = asked
    .slice(0, DATES)
    .map(({ request, now }, at) => timesOf({ request: later(request, at + 1), now }));
  const [one, ten, firstOnOne, firstOnTen] = [times, onNewDates].flatMap((pairs) =>
    [0, 1].map((side) => sumBy(pairs, (pair) => pair[side]) / pairs.length),
  );
  const { platforms, stations } = cities[1].network;
  reportTarget(
    `A plan among ${platforms.length} stops: mean ${ten.toFixed(1)} ms, against ${one.toFixed(1)} ms among a tenth of ` +
      `them; the first on a new date ${firstOnTen.toFixed(0)} ms, against ${firstOnOne.toFixed(0)} ms`,
    'twice as long',
    ten <= 2 * one && firstOnTen <= 2 * firstOnOne,
  );
  return { asked, stops: stations.map(({ code }) => code) };
}

function later({ departureTime, arrivalTime, ...request }: RouteRequest, days: number): RouteRequest {
  const moved = (time?: string | null): string | undefined => (time ? toIso(fromIso(time) + days * DAY) : undefined);
  return { ...request, departureTime: moved(departureTime), arrivalTime: moved(arrivalTime) };
}

async function boardsWhilePlanning(url: string, asked: Asked, stops: readonly string[]): Promise<void> {
  const startedAt = performance.now();
  const progress = (): number => (performance.now() - startedAt) / 1000 / LOAD_SECONDS;
  async function ask(path: string, body?: object): Promise<void> {
    const sent = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(url + path, sent);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${path} got ${response.status}`);
  }
  let plans = 0;
  const planners = Array.from({ length: PLANNERS }, async () => {
    // The date moves on once, halfway.
    while (progress() < 1)
      await ask('/v1/routes', later(asked[plans++ % asked.length].request, Math.round(progress())));
  });
  const times: number[] = [];
  while (progress() < 1) {
    const askedAt = performance.now();
    await ask(`/v1/stops/${encodeURIComponent(stops[(times.length * 31) % stops.length])}/arrivals`);
    times.push(performance.now() - askedAt);
    await delay(PAUSE_MS);
  }
  await Promise.all(planners);
  const [median, slow, slowest] = [0.5, 0.99, 1].map((share) => percentile(times, share));
  reportTarget(
    `${times.length} boards beside ${plans} plans: median ${median.toFixed(0)} ms, 99th percentile ` +
      `${slow.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`,
    '50 ms',
    slow < 50,
  );
}
