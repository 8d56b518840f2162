import { readFile } from 'node:fs/promises';
import type { LiveState } from '#contracts/arrivals';
import { simulateReports } from '#editions/demo/simulation';
import { LIVE_SECONDS } from '#transit/live/freshness';
import type { LiveData } from '#transit/live/model';
import type { StationIndex } from '#transit/timetable/model';
import type { Network } from '#transit/timetable/network';
import type { City } from '../city/model';
import { fetchBytes, isUrl, type Fetch } from '../outside';
import { perStopSource } from './per-stop-source';
import { polledSource } from './polled-source';
import { ANSWER_TIMEOUT_MS, type LiveSource, type SourceContext } from './source';

type Surroundings = Pick<SourceContext, 'clock' | 'log' | 'closing'> & { fetch: Fetch };

const LARGEST_MESSAGE_BYTES = 50e6;

export const createLiveSources = ({ network, live }: City, surroundings: Surroundings): Promise<LiveSource[]> =>
  Promise.all(live.map((source) => createSource(source, network, surroundings)));

/** Each adapter brings a parser that is slow to load, so only those in use are loaded. */
async function createSource(
  { plan, ids, names }: City['live'][number],
  network: Network,
  surroundings: Surroundings,
): Promise<LiveSource> {
  const { clock, closing, fetch } = surroundings;
  const liveSeconds = ('liveSeconds' in plan ? plan.liveSeconds : undefined) ?? LIVE_SECONDS;
  const context = { ...surroundings, id: plan.id, network, liveSeconds };
  switch (plan.protocol) {
    case 'simulated':
      return polledSource(context, ids, () =>
        Promise.resolve({ statedAt: clock(), reports: simulateReports(network, ids, clock()) }),
      );
    case 'gtfs-realtime': {
      const decode = (await import('./gtfs-realtime')).createRealtimeReader(clock);
      const limits = { timeoutMs: ANSWER_TIMEOUT_MS, mostBytes: LARGEST_MESSAGE_BYTES, signal: closing };
      return polledSource(context, ids, async () =>
        decode(await (isUrl(plan.url) ? fetchBytes(fetch, plan.url, limits) : readFile(plan.url))),
      );
    }
    case 'bilbobus-siri': {
      const { createSiriClient } = await import('./bilbobus-siri');
      return perStopSource(
        context,
        ids.feed,
        createSiriClient(context, { url: plan.url, feed: ids.feed, names, fetch }),
      );
    }
  }
}

/** What all of a stop's sources know. One that works is enough for the stop to have live data. */
export async function readLive(
  sources: readonly LiveSource[],
  network: Network,
  station: StationIndex,
): Promise<{ liveState: LiveState; live: LiveData[] }> {
  const own = sources.filter(({ feed }) => feed === network.stations[station].feed);
  const readings = await Promise.all(own.map((source) => source.read(station)));
  const best = (['ok', 'pending', 'down'] as const).find((state) =>
    readings.some((reading) => reading.state === state),
  );
  return { liveState: best ?? 'none', live: readings.flatMap(({ data }) => data ?? []) };
}
