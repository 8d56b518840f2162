import rateLimitPlugin, { normalizeIP, type FastifyRateLimitStore } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { isIP } from 'node:net';
import { Refusal } from '#transit/refusal';
import { MINUTE } from '#transit/time/units';
import type { Services } from '../city/runtime';
import type { App } from './context';
import { isFromOwnMachine } from './own-machine';

/** Each kind is counted apart, against a share of --rate-limit. */
const KINDS = [
  { name: 'admin', routes: /^\/(v1\/admin\/|metrics$)/, share: 1 / 20 },
  { name: 'search', routes: /^\/v1\/(routes|places|card\/relay)$/, share: 1 / 5 },
  { name: 'any', routes: /^/, share: 1 },
];
/** A probe must get through, and a first visit takes many files that cost nothing. */
const UNLIMITED = /^\/(health$|assets\/)/;

/** Some proxies, such as Azure's, write each address with its port, which changes with every connection. */
const withoutPorts = (forwardedFor: string): string =>
  forwardedFor
    .split(',')
    .map((hop) => hop.trim().replace(/^([\d.]+):\d+$|^\[(.+)](?::\d+)?$/, '$1$2'))
    .join();

/** What a rider is counted by. */
export const addressOf = ({ ip }: FastifyRequest): string => (isIP(ip) ? normalizeIP(ip) : 'unknown');

const routeOf = ({ routeOptions }: FastifyRequest): string => routeOptions.url ?? '';
const kindOf = (request: FastifyRequest): (typeof KINDS)[number] =>
  KINDS.filter(({ routes }) => routes.test(routeOf(request)))[0];

export async function addRateLimits(app: App, { settings, shared, log }: Services): Promise<void> {
  if (settings.rateLimit === 0) return;

  /** The plugin's own Redis store would stop counting when Redis fails. */
  class SharedCounts implements FastifyRateLimitStore {
    incr(key: string, done: (error: null, result: { current: number; ttl: number }) => void): void {
      void shared
        .count(key, MINUTE)
        .then(({ count, secondsLeft }) => done(null, { current: count, ttl: secondsLeft * 1000 }));
    }
    child(): this {
      return this;
    }
  }

  let hasWarned = settings.trustedProxies.length > 0;
  await app.register(rateLimitPlugin, {
    global: false,
    store: SharedCounts,
    max: (request) => Math.ceil(settings.rateLimit * kindOf(request).share),
    keyGenerator: (request) => `rate ${kindOf(request).name} ${addressOf(request)}`,
    allowList: (request) => UNLIMITED.test(routeOf(request)) || isFromOwnMachine(request.raw),
    // A shared cache would hand one rider's count to the next.
    addHeadersOnExceeding: { 'x-ratelimit-limit': false, 'x-ratelimit-remaining': false, 'x-ratelimit-reset': false },
    errorResponseBuilder: (_, { ttl }) =>
      new Refusal(429, 'rate_limited', `Too many requests. Try again in ${Math.ceil(ttl / 1000)} s.`),
    onExceeding({ headers }) {
      if (hasWarned || headers['x-forwarded-for'] === undefined) return;
      hasWarned = true;
      log('A request came through a proxy. Unless --trust-proxy names it, all its riders share one rate limit.', {
        level: 'warn',
      });
    },
  });
  app.addHook('onRequest', ({ raw: { headers } }, _, done) => {
    const forwardedFor = headers['x-forwarded-for'];
    if (typeof forwardedFor === 'string') headers['x-forwarded-for'] = withoutPorts(forwardedFor);
    done();
  });
  // As a hook of the whole app, it also counts requests that match no route.
  app.addHook('onRequest', app.rateLimit());
}
