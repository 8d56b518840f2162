import { createHash, timingSafeEqual } from 'node:crypto';
import { errorSchema, timeSchema } from '#contracts/common';
import { editionConfigSchema } from '#contracts/edition';
import { healthSchema, type Health } from '#contracts/health';
import { toIso, toIsoDate } from '#transit/time/units';
import { daysLeft } from '../city/expiry';
import type { App, Services } from './context';
import { HttpError } from './errors';

export function addStatusRoutes(app: App, services: Services): void {
  const health = {
    summary: 'The feeds and live sources, with their age',
    response: { 200: healthSchema, 503: errorSchema },
  };
  app.get('/health', { schema: health }, (_, reply) => {
    if (!services.isReady()) throw new HttpError(503, 'starting', 'Live sources are having their first try.');
    void reply.header('cache-control', 'no-store');
    return healthOf(services);
  });

  const admin = {
    summary: 'The same, for the admin page. It takes YALLEGA_ADMIN_TOKEN, percent-encoded, as a bearer token.',
    response: { 200: healthSchema, 401: errorSchema, 403: errorSchema },
  };
  app.get('/v1/admin/health', { schema: admin }, ({ headers }, reply) => {
    checkAdmin(headers.authorization, services.env.YALLEGA_ADMIN_TOKEN?.trim());
    void reply.header('cache-control', 'no-store');
    return healthOf(services);
  });

  app.get('/time', { schema: { summary: 'The gateway’s clock', response: { 200: timeSchema } } }, (_, reply) => {
    void reply.header('cache-control', 'no-store');
    return { currentTime: toIso(services.clock()) };
  });

  const edition = {
    summary: 'The network’s name, area, languages and credits',
    response: { 200: editionConfigSchema },
  };
  app.get('/v1/edition', { schema: edition }, () => services.city.config);
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

function checkAdmin(authorization: string | undefined, token: string | undefined): void {
  if (!token) throw new HttpError(403, 'no_admin_token', 'This gateway has no YALLEGA_ADMIN_TOKEN.');
  if (!timingSafeEqual(digestOf(authorization ?? ''), digestOf(`Bearer ${encodeURIComponent(token)}`))) {
    throw new HttpError(401, 'wrong_admin_token', 'That is not this gateway’s admin token.');
  }
}

function healthOf({ city, sources, clock }: Services): Health {
  const { feeds } = city.network;
  return {
    status: 'ok',
    network: city.origin,
    feeds: feeds.map((feed) => ({
      id: feed.id,
      name: feed.name,
      firstDay: toIsoDate(feed.calendar.firstDay),
      lastDay: toIsoDate(feed.calendar.lastDay),
      expired: daysLeft(feed, clock()) < 0,
    })),
    missingFeeds: city.missingFeeds,
    liveSources: sources.map((source) => ({ ...source.health(), feed: feeds[source.feed].id })),
  };
}
