import {
  fetchBaseQuery,
  retry,
  type BaseQueryFn,
  type FetchArgs,
  type FetchBaseQueryError,
} from '@reduxjs/toolkit/query';
import { fromIso, type Seconds } from '#transit/time/units';
import { offsetMeasured, selectClockOffset, type ClockState } from './clock';
import type { Environment } from './environment';

/** The gateway's time comes to the second and over a network, so smaller differences are noise. */
const CLOCK_NOISE: Seconds = 2;
const LONGEST_RETRY_WAIT_MS = 30_000;

const hasTime = (data: unknown): data is { currentTime: string } =>
  typeof data === 'object' && data !== null && 'currentTime' in data && typeof data.currentTime === 'string';

/** Calls the gateway, and sets our clock by every answer that tells the time. */
const callGateway: BaseQueryFn<FetchArgs, unknown, FetchBaseQueryError> = async (args, api, options) => {
  const { apiUrl, fetch, now } = api.extra as Environment;
  const askedAt = now();
  const result = await fetchBaseQuery({ baseUrl: apiUrl, fetchFn: fetch })(args, api, options);
  if (!hasTime(result.data)) return result;

  const cachedFor = Number(result.meta?.response?.headers.get('age')) || 0;
  const statedTime = fromIso(result.data.currentTime) + cachedFor + 0.5;
  // The answer was made at some moment of the round trip, which is long if the phone slept through it. Any offset
  // that fits is kept; otherwise the nearest that does is taken.
  const [least, most] = [statedTime - now(), statedTime - askedAt];
  const known = selectClockOffset(api.getState() as { clock: ClockState });
  if (known < least - CLOCK_NOISE || known > most + CLOCK_NOISE) {
    api.dispatch(offsetMeasured(Math.round(known < least ? least : most)));
  }
  return result;
};

export const isNotFound = (error: unknown): boolean =>
  typeof error === 'object' && error !== null && 'status' in error && error.status === 404;

/** Asking again cannot mend a request that the gateway refused. */
const failingFastOnRefusal: typeof callGateway = async (args, api, options) => {
  const result = await callGateway(args, api, options);
  const status = result.error?.status;
  if (typeof status === 'number' && status < 500 && status !== 429) retry.fail(result.error, result.meta);
  return result;
};

export const baseQuery = retry(failingFastOnRefusal, {
  maxRetries: 3,
  backoff: (attempt) =>
    new Promise((resolve) => setTimeout(resolve, Math.min(LONGEST_RETRY_WAIT_MS, 1000 * 2 ** (attempt - 1)))),
});
