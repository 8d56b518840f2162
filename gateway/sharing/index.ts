import type { Clock } from '#transit/time/units';
import { PlainError } from '../errors';
import type { Log } from '../log';
import { localStore, type SharedStore } from './store';

export async function openSharedStore(env: NodeJS.ProcessEnv, clock: Clock, log: Log): Promise<SharedStore> {
  const url = env.YALLEGA_REDIS_URL?.trim();
  if (!url) return localStore(clock);
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new PlainError('YALLEGA_REDIS_URL: expected an address such as redis://host:6379.');
  }
  return (await import('./redis')).redisStore(url, localStore(clock), log);
}
