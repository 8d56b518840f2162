import { join } from 'node:path';
import type { RouteRequest, Waypoint } from '#contracts/routes';
import { fromIsoDate, HOUR, toIso } from '#transit/time/units';
import { serviceDayStart } from '#transit/time/zone';
import type { Network } from '#transit/timetable/network';
import { cityFrom } from './city';
import { millisecondsOf, percentile, reportTarget, seededDraws } from './measure';

const DAY = fromIsoDate('2027-01-13');
const WARM_UP = 1000;
const QUERIES = 1000;
const LEAST_FOUND = 0.8;
/** About 200 m. */
const FROM_A_STOP_DEGREES = 0.002;

/** The whole answer to random door-to-door requests, as far as its JSON. */
export async function benchPlans(feeds: string): Promise<void> {
  const newYork = ['subway', 'bus-bronx', 'bus-company', 'bus-manhattan'].map((id) => join(feeds, `newyork/${id}.zip`));
  await report('Bilbao', ['--feeds', join(feeds, 'bilbao')], 10);
  await report(
    'New York',
    newYork.flatMap((path) => ['--gtfs', path]),
    25,
  );
}

/** From door to door, at any time from 06:00. A third are arrive-by. */
export function randomRequests(
  { platforms, timeZone }: Network,
  count: number,
): { request: RouteRequest; now: number }[] {
  const draw = seededDraws();
  const door = (): Waypoint => {
    const { lat, lng } = platforms[Math.floor(draw() * platforms.length)];
    const [latitude, longitude] = [lat, lng].map((degrees) => degrees + (2 * draw() - 1) * FROM_A_STOP_DEGREES);
    return { location: { latLng: { latitude, longitude } } };
  };
  return Array.from({ length: count }, (_, index) => {
    const now = serviceDayStart(DAY, timeZone) + (6 + 18 * draw()) * HOUR;
    const when = index % 3 === 1 ? { arrivalTime: toIso(now) } : { departureTime: toIso(now) };
    return { request: { origin: door(), destination: door(), ...when, languageCode: 'es' }, now };
  });
}

async function report(name: string, flags: string[], targetMs: number): Promise<void> {
  const city = await cityFrom(flags);
  const { network } = city;
  const planner = city.planner();
  const times: number[] = [];
  let found = 0;
  for (const [index, { request, now }] of randomRequests(network, WARM_UP + QUERIES).entries()) {
    let answer = '';
    const ms = millisecondsOf(() => (answer = JSON.stringify(planner.plan(request, { now }))));
    if (index < WARM_UP) continue;
    times.push(ms);
    if (answer.includes('"TRANSIT"')) found++;
  }
  const median = percentile(times, 0.5);
  const slow = percentile(times, 0.95);
  reportTarget(
    `A plan in ${name}, ${network.feeds.length} feeds: median ${median.toFixed(1)} ms, 95th percentile ` +
      `${slow.toFixed(1)} ms; ${found} of ${QUERIES} find a ride`,
    `${targetMs} ms with ${LEAST_FOUND * 100}% found`,
    slow < targetMs && found >= LEAST_FOUND * QUERIES && network.feeds.length >= 4,
  );
}
