import { getOrAdd } from '#transit/collections';
import { isLive } from '#transit/live/freshness';
import type { Prediction, StopPredictions } from '#transit/live/model';
import { advancePredictions, isPlausiblePrediction } from '#transit/live/predictions';
import type { Instant, Seconds } from '#transit/time/units';
import type { FeedIndex, StationIndex } from '#transit/timetable/model';
import { PlainError, reasonOf } from '../errors';
import { backoffAfter, outageLogger, type LiveReading, type LiveSource, type SourceContext } from './source';

/** The source works, but has nothing sound for this stop. Other stops are still asked about. */
export class StopRefused extends PlainError {}

interface StopState {
  predictions?: StopPredictions;
  measuredAt?: Instant;
  askAgainAt: Instant;
  hasFailed: boolean;
  /** While a request is out: settles with its answer, or when boards should stop waiting for it. */
  briefWait?: Promise<unknown>;
}

const CACHE: Seconds = 20;
/** For other replicas. It is over by the time this one asks again. */
export const ANSWER_GOOD_FOR: Seconds = CACHE - 2;
/** Under the 300 ms that a board may wait, with room for the timer to fire late. */
const BOARD_WAIT_MS = 250;
/** More stops than this at once would be rude to the operator; they are asked at their next refresh. */
const MOST_REQUESTS = 12;

/** A source that answers for one stop at a time. It is asked when a rider looks, once for all riders of the stop. */
export function perStopSource(
  context: SourceContext,
  feed: FeedIndex,
  ask: (station: StationIndex) => Promise<Prediction[]>,
): LiveSource {
  const { id, network, liveSeconds, clock } = context;
  const logOutage = outageLogger(context);
  const stops = new Map<StationIndex, StopState>();
  let outage: { failures: number; retryAt: Instant; error: string } | undefined;
  let lastRefusal: string | undefined;
  let newest: Instant | undefined;
  let requests = 0;

  function accept(station: StationIndex, stop: StopState, answer: Prediction[]): void {
    const sound = answer.filter(isPlausiblePrediction);
    if (sound.length === 0 && answer.length > 0) throw new StopRefused('none of its times is plausible');
    stop.predictions = advancePredictions(network, station, stop.predictions, sound, clock());
    stop.measuredAt = sound.length > 0 ? Math.max(...sound.map(({ measuredAt }) => measuredAt)) : clock();
    newest = Math.max(newest ?? -Infinity, stop.measuredAt);
  }

  async function refresh(station: StationIndex, stop: StopState): Promise<void> {
    const outageAtStart = outage;
    // Counted from the question, so that a rider who refreshes every 20 s gets a new answer each time.
    const askAgainAt = clock() + CACHE - 1;
    try {
      accept(station, stop, await ask(station));
      Object.assign(stop, { hasFailed: false, askAgainAt });
      [outage, lastRefusal] = [undefined, undefined];
    } catch (error) {
      stop.hasFailed = true;
      if (error instanceof StopRefused) {
        [outage, lastRefusal, stop.askAgainAt] = [undefined, error.message, askAgainAt];
      } else if (outage === outageAtStart) {
        // Requests that fail together count as one failure.
        const failures = (outage?.failures ?? 0) + 1;
        outage = { failures, retryAt: clock() + backoffAfter(failures, error), error: reasonOf(error) };
      }
    }
    logOutage(outage?.error);
  }

  function mayAsk(stop: StopState): boolean {
    if (stop.briefWait || clock() < stop.askAgainAt) return false;
    return outage ? requests === 0 && clock() >= outage.retryAt : requests < MOST_REQUESTS;
  }

  async function read(station: StationIndex): Promise<LiveReading> {
    const stop = getOrAdd(stops, station, (): StopState => ({ askAgainAt: -Infinity, hasFailed: false }));
    if (mayAsk(stop)) {
      requests++;
      const answered = refresh(station, stop).finally(() => {
        requests--;
        stop.briefWait = undefined;
      });
      stop.briefWait = Promise.race([answered, new Promise((resolve) => setTimeout(resolve, BOARD_WAIT_MS).unref())]);
    }
    await stop.briefWait;
    const data = stop.predictions && { liveSeconds, predictions: new Map([[station, stop.predictions]]) };
    return { state: stateOf(stop), data };
  }

  function stateOf(stop: StopState): LiveReading['state'] {
    if (stop.measuredAt !== undefined && isLive(stop.measuredAt, liveSeconds, clock())) return 'ok';
    const isAnswerStale = clock() < stop.askAgainAt;
    return outage || stop.hasFailed || isAnswerStale ? 'down' : 'pending';
  }

  return {
    feed,
    start: () => Promise.resolve(),
    read,
    health() {
      const error = outage?.error ?? lastRefusal;
      const ageSeconds = newest === undefined ? undefined : Math.round(clock() - newest);
      if (outage || (error !== undefined && newest === undefined)) return { id, state: 'down', ageSeconds, error };
      return { id, state: newest !== undefined ? 'ok' : requests > 0 ? 'pending' : 'idle', ageSeconds, error };
    },
  };
}
