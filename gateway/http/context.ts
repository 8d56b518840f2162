import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Clock } from '#transit/time/units';
import type { Accounts } from '../accounts';
import type { City } from '../city/model';
import type { LiveSource } from '../live/source';
import type { Log } from '../log';
import type { Fetch } from '../outside';
import type { Settings } from '../settings';

export type App = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What the routes answer from. */
export interface Services {
  settings: Settings;
  /** Where secrets come from. */
  env: NodeJS.ProcessEnv;
  city: City;
  accounts: Accounts;
  sources: readonly LiveSource[];
  /** Whether each polled source has had its first try. */
  isReady: () => boolean;
  clock: Clock;
  log: Log;
  fetch: Fetch;
  /** Aborts when the gateway closes. */
  closing: AbortSignal;
}
