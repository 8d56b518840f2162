import { isLive, isUsable } from '#transit/live/freshness';
import type { LiveData } from '#transit/live/model';
import type { TripReport } from '#transit/live/reports';
import { overlayTripReports } from '#transit/live/trip-updates';
import type { Instant, Seconds } from '#transit/time/units';
import type { FeedIds } from '#transit/timetable/model';
import { PlainError, reasonOf } from '../errors';
import { counted } from '../log';
import { backoffAfter, outageLogger, type LiveReading, type LiveSource, type SourceContext } from './source';

export interface TripMessage {
  statedAt: Instant;
  reports: TripReport[];
}

type Overlay = Omit<LiveData, 'liveSeconds'> & { unmatched: number };

export const POLL_EVERY: Seconds = 15;

/** A source of trip updates for a whole feed, asked on a timer. Boards never wait for it. */
export function polledSource(
  context: SourceContext,
  ids: FeedIds,
  ask: () => Promise<TripMessage>,
  overlayOf = ({ reports, statedAt }: TripMessage): Overlay =>
    overlayTripReports(context.network, ids, reports, statedAt),
): LiveSource {
  const { id, liveSeconds, pollSeconds, clock, closing } = context;
  const logOutage = outageLogger(context);
  let latest: { data: LiveData; measuredAt: Instant } | undefined;
  let error: string | undefined;
  let failures = 0;
  let timer: NodeJS.Timeout | undefined;
  closing.addEventListener('abort', () => clearTimeout(timer));

  function accept({ statedAt, reports }: TripMessage): void {
    const { unmatched, ...overlay } = overlayOf({ statedAt, reports });
    if (unmatched > 0 && unmatched === reports.length) {
      throw new PlainError(`it reports ${counted(unmatched, 'trip')}, none of which is in the timetable`);
    }
    // A fresh header may lie over stale trips. A cancellation, though, holds for as long as it is repeated.
    const times = reports.map((report) => (report.relation === 'cancelled' ? statedAt : report.measuredAt));
    const measuredAt = times.length > 0 ? times.reduce((a, b) => Math.max(a, b)) : statedAt;
    // Replicas behind one address can answer out of order.
    if (latest && measuredAt < latest.measuredAt && isUsable(latest.measuredAt, clock())) return;
    latest = { data: { ...overlay, liveSeconds }, measuredAt };
  }

  async function poll(): Promise<void> {
    let wait = pollSeconds ?? POLL_EVERY;
    try {
      accept(await ask());
      [failures, error] = [0, undefined];
    } catch (failure) {
      [failures, error] = [failures + 1, reasonOf(failure)];
      wait = Math.max(backoffAfter(failures, failure), pollSeconds ?? 0);
    }
    logOutage(state() === 'down' ? problem() : undefined);
    if (closing.aborted) return;
    timer = setTimeout(() => void poll(), 1000 * wait);
  }

  function state(): LiveReading['state'] {
    if (latest) return isLive(latest.measuredAt, liveSeconds, clock()) ? 'ok' : 'down';
    return error === undefined ? 'pending' : 'down';
  }

  const problem = (): string | undefined => error ?? (state() === 'down' ? 'its data is stale' : undefined);

  return {
    feed: ids.feed,
    start: poll,
    read: () => Promise.resolve({ state: state(), data: latest?.data }),
    latest: () => latest?.data,
    health: () => ({
      id,
      state: state(),
      ageSeconds: latest && Math.round(clock() - latest.measuredAt),
      error: problem(),
    }),
  };
}
