import type { Alert } from '#contracts/alerts';
import type { LiveState } from '#contracts/arrivals';
import type { Vehicle } from '#contracts/vehicles';
import type { FeedIndex, LineIndex, StationIndex } from '../timetable/model';
import type { Network } from '../timetable/network';
import type { LiveData } from './model';

export interface LiveReading<Data = LiveData> {
  state: Exclude<LiveState, 'none'>;
  /** It may be old: whoever shows it ages it. */
  data?: Data;
}

/** What can be asked of one source of live data. */
export interface LiveReader {
  feed: FeedIndex;
  /** Which of the feed's stops it speaks for, if not all. */
  serves?: (station: StationIndex) => boolean;
  /** What the source knows for a stop, without keeping the board waiting. It never rejects. */
  read: (station: StationIndex) => Promise<LiveReading>;
  /** All that it knows, for the planner. A source that answers stop by stop has no such thing. */
  latest?: () => LiveData | undefined;
  /** A line's vehicles, as promptly as `read`. Nothing, if it reports no positions. It never rejects. */
  vehicles?: (line: LineIndex) => Promise<LiveReading<Vehicle[]> | undefined>;
  /** What its alerts close, and how full its vehicles are. They count whether or not it `serves` a stop. */
  remarks?: () => LiveData[];
  /** Nothing, if it publishes no alerts. */
  alerts?: () => LiveReading<Alert[]> | undefined;
}

const firstState =
  (...order: LiveReading['state'][]) =>
  (readings: readonly LiveReading<unknown>[]): LiveState =>
    order.find((wanted) => readings.some(({ state }) => state === wanted)) ?? 'none';

/** Where one source that works is enough. */
const bestState = firstState('ok', 'pending', 'down');
/** Where each source may know something that the others do not. */
export const worstState = firstState('pending', 'down', 'ok');

export const remarksOn = (sources: readonly LiveReader[], feed: FeedIndex): LiveData[] =>
  sources.flatMap((source) => (source.feed === feed ? (source.remarks?.() ?? []) : []));

/** What all of a stop's sources know. */
export async function readLive(
  sources: readonly LiveReader[],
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

/** All that bears on a stop's departures: what its sources know, and its feed's remarks. */
export async function liveAt(
  { network, sources }: { network: Network; sources: readonly LiveReader[] },
  station: StationIndex,
): Promise<LiveData[]> {
  const { live } = await readLive(sources, network, station);
  return [...live, ...remarksOn(sources, network.stations[station].feed)];
}
