import type { Clock, Instant, Seconds } from '#transit/time/units';

export interface Count {
  count: number;
  secondsLeft: Seconds;
}

/** What outlives a timetable, and what replicas have in common. */
export interface SharedStore {
  /** An answer that was given within so many seconds, or is on its way; else a new one. Failures are not kept. */
  once: (key: string, seconds: Seconds, ask: () => Promise<Buffer>) => Promise<Buffer>;
  /** Adds one to a count that starts again so many seconds after its first. It never rejects. */
  count: (key: string, seconds: Seconds) => Promise<Count>;
  redis: () => 'none' | 'ok' | 'down';
  close: () => void;
}

const SWEEP_EVERY: Seconds = 10;

function expiring<T extends { until: Instant }>(clock: Clock): Pick<Map<string, T>, 'get' | 'set' | 'delete'> {
  const entries = new Map<string, T>();
  let sweptAt = clock();
  return {
    get(key) {
      const now = clock();
      if (now - sweptAt > SWEEP_EVERY) {
        sweptAt = now;
        for (const [old, { until }] of entries) if (until <= now) entries.delete(old);
      }
      const entry = entries.get(key);
      return entry && entry.until > now ? entry : undefined;
    },
    set: (key, entry) => entries.set(key, entry),
    delete: (key) => entries.delete(key),
  };
}

/** The store of a gateway that is on its own. */
export function localStore(clock: Clock): SharedStore {
  const answers = expiring<{ until: Instant; answer: Promise<Buffer> }>(clock);
  const counts = expiring<{ until: Instant; count: number }>(clock);
  return {
    once(key, seconds, ask) {
      const known = answers.get(key);
      if (known) return known.answer;
      const until = clock() + seconds;
      const answer = ask().catch((error: unknown) => {
        answers.delete(key);
        throw error;
      });
      answers.set(key, { until, answer });
      return answer;
    },
    count(key, seconds) {
      const entry = counts.get(key) ?? { until: clock() + seconds, count: 0 };
      counts.set(key, entry);
      return Promise.resolve({ count: ++entry.count, secondsLeft: entry.until - clock() });
    },
    redis: () => 'none',
    close: () => undefined,
  };
}
