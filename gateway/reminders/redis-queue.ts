import { DelayedError, Queue, Worker } from 'bullmq';
import Redis from 'ioredis';
import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Clock, Instant } from '#transit/time/units';
import { AT_ONCE, type Reminder, type ReminderQueue, type VapidKeys } from './model';

const PREFIX = 'yallega';
const KEYS_KEY = `${PREFIX}:vapid`;
const TIMEOUT_MS = 2000;
/** A replica that has not renewed its hold on a reminder for this long has died. */
const LOCK_MS = 15_000;
const JOB_OPTIONS = {
  removeOnComplete: true,
  removeOnFail: true,
  attempts: 1000,
  backoff: { type: 'fixed', delay: 5000 },
};

const ADD = `if redis.call('SCARD', KEYS[2]) >= tonumber(ARGV[3]) then return 0 end
redis.call('SADD', KEYS[2], ARGV[1])
redis.call('SET', KEYS[1], ARGV[2])
return 1`;

const keyOf = (id: string): string => `${PREFIX}:reminder:${id}`;
const idsKeyOf = (endpoint: string): string =>
  `${PREFIX}:subscription:${createHash('sha256').update(endpoint).digest('base64url')}`;

/** BullMQ waits for a Redis that is down, and a rider should not. */
const promptly = <T>(work: Promise<T>): Promise<T> =>
  Promise.race([
    work,
    delay(TIMEOUT_MS, undefined, { ref: false }).then(() => Promise.reject(new Error('Redis does not answer'))),
  ]);

/**
 * Reminders that replicas share. A job holds only an id: BullMQ cannot remove one that a replica has in hand, and the
 * reminder's own key can always be deleted.
 */
export function redisQueue(url: string, network: string, clock: Clock): ReminderQueue {
  const name = `reminders-${network}`;
  // The shared store has a connection too, and reports when Redis is down.
  const ignore = (): void => undefined;
  const redis = new Redis(url, { maxRetriesPerRequest: 1, commandTimeout: TIMEOUT_MS }).on('error', ignore);
  const connection = new Redis(url, { maxRetriesPerRequest: null }).on('error', ignore);
  const queue = new Queue(name, { connection, prefix: PREFIX, streams: { events: { maxLen: 100 } } });
  queue.on('error', ignore);
  let worker: Worker | undefined;

  const msUntil = (at: Instant): number => Math.max(0, Math.ceil((at - clock()) * 1000));
  const parsed = (json: string | null): Reminder | undefined =>
    json === null ? undefined : (JSON.parse(json) as Reminder);
  const update = async (reminder: Reminder): Promise<boolean> =>
    (await redis.set(keyOf(reminder.id), JSON.stringify(reminder), 'XX')) !== null;

  async function remove(id: string): Promise<boolean> {
    const reminder = parsed(await redis.getdel(keyOf(id)));
    if (!reminder) return false;
    await redis.srem(idsKeyOf(reminder.subscription.endpoint), id);
    await promptly(queue.remove(id));
    return true;
  }

  return {
    async add(reminder, at, most) {
      const { id, subscription } = reminder;
      if (!(await redis.eval(ADD, 2, keyOf(id), idsKeyOf(subscription.endpoint), id, JSON.stringify(reminder), most)))
        return false;
      await promptly(queue.add(name, {}, { ...JOB_OPTIONS, jobId: id, delay: msUntil(at) })).catch(
        async (error: unknown) => {
          await remove(id);
          throw error;
        },
      );
      return true;
    },
    update,
    remove,
    async removeAll(endpoint) {
      await Promise.all((await redis.smembers(idsKeyOf(endpoint))).map(remove));
    },
    async keepKeys(made) {
      await redis.set(KEYS_KEY, JSON.stringify(made), 'NX');
      return JSON.parse((await redis.get(KEYS_KEY)) ?? '') as VapidKeys;
    },
    start(attend) {
      worker = new Worker(
        name,
        async (job, token) => {
          const reminder = parsed(await redis.get(keyOf(job.id ?? '')));
          const again = reminder && (await attend(reminder));
          if (!again || !(await update(again.reminder))) return;
          await job.moveToDelayed(Date.now() + msUntil(again.at), token);
          throw new DelayedError();
        },
        {
          connection,
          prefix: PREFIX,
          concurrency: AT_ONCE,
          lockDuration: LOCK_MS,
          stalledInterval: LOCK_MS / 3,
          maxStalledCount: JOB_OPTIONS.attempts,
        },
      ).on('error', ignore);
    },
    async close() {
      const isUp = connection.status === 'ready';
      await promptly(Promise.all([worker?.close(!isUp), queue.close()])).catch(ignore);
      for (const client of [redis, connection]) client.disconnect();
    },
  };
}
