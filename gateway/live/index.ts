import type { LiveState } from '#contracts/arrivals';
import { simulateAlerts } from '#editions/demo/alerts';
import { simulateReports, simulateVehicles } from '#editions/demo/simulation';
import { LIVE_SECONDS } from '#transit/live/freshness';
import type { LiveData } from '#transit/live/model';
import type { StationIndex } from '#transit/timetable/model';
import type { Network } from '#transit/timetable/network';
import type { City } from '../city/model';
import { describeKeys, readKeys } from '../keys';
import type { Fetch } from '../outside';
import type { SharedStore } from '../sharing/store';
import { ADAPTERS } from './adapters';
import { polledSource } from './polled-source';
import { withinQuota } from './quota';
import { bestState, type LiveSource, type SourceContext } from './source';

type Surroundings = Pick<SourceContext, 'clock' | 'log' | 'closing'> & {
  fetch: Fetch;
  env: NodeJS.ProcessEnv;
  shared: SharedStore;
};

/** The city's sources, less those whose keys are missing. */
export async function createLiveSources({ network, live }: City, surroundings: Surroundings): Promise<LiveSource[]> {
  const sources = live.map((source) => createSource(source, network, surroundings));
  return (await Promise.all(sources)).flatMap((source) => source ?? []);
}

/** The sources that are off, with the variables that each needs. */
export const sourcesWithoutKeys = ({ live }: City, env: NodeJS.ProcessEnv): { id: string; needs: string }[] =>
  live.flatMap(({ plan }) =>
    plan.protocol === 'simulated' || readKeys(plan.keys, env) ? [] : { id: plan.id, needs: describeKeys(plan.keys) },
  );

async function createSource(
  { plan, ids, names }: City['live'][number],
  network: Network,
  surroundings: Surroundings,
): Promise<LiveSource | undefined> {
  const { clock, log, closing, env, shared, fetch } = surroundings;
  const carries = plan.carries ?? (['trips'] as const);
  const usual = { id: plan.id, network, clock, log, closing, carries, liveSeconds: LIVE_SECONDS };
  if (plan.protocol === 'simulated') {
    return polledSource(usual, ids, () => {
      const now = clock();
      return Promise.resolve({
        statedAt: now,
        trips: simulateReports(network, ids, now),
        vehicles: simulateVehicles(network, ids, now),
        alerts: simulateAlerts(network, ids, now),
      });
    });
  }
  const keys = readKeys(plan.keys, env);
  if (!keys) return undefined;
  const { liveSeconds = LIVE_SECONDS, pollSeconds, dailyQuota } = plan;
  const adapter = await ADAPTERS[plan.protocol].load();
  return adapter({
    ...{ ...usual, liveSeconds, pollSeconds, keys, ids, names, shared },
    setup: plan,
    fetch: dailyQuota === undefined ? fetch : withinQuota(fetch, dailyQuota, shared, usual),
  });
}

/** What all of a stop's sources know. One that works is enough for the stop to have live data. */
export async function readLive(
  sources: readonly LiveSource[],
  network: Network,
  station: StationIndex,
): Promise<{ liveState: LiveState; live: LiveData[] }> {
  const own = sources.filter(
    ({ feed, serves }) => feed === network.stations[station].feed && (serves?.(station) ?? true),
  );
  if (own.length === 0) return { liveState: 'none', live: [] };
  const readings = await Promise.all(own.map((source) => source.read(station)));
  return { liveState: bestState(readings), live: readings.flatMap(({ data }) => data ?? []) };
}
