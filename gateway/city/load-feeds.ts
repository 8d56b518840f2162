import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { demoFeeds } from '#editions/demo/network';
import type { FeedSetup } from '#editions/edition';
import { sumBy } from '#transit/collections';
import { PlainError, reasonOf } from '../errors';
import type { GtfsFeed } from '../feeds/gtfs';
import { obtainKeptFeed, obtainNamedFeed, type FeedAccess } from '../feeds/obtain';
import { counted, type Log } from '../log';
import { addressesFor, type Settings } from '../settings';
import type { LoadedFeed, LoadedFeeds } from './model';

/** The feeds that the settings ask for. With no flags: the official ones, else their last good copies, else the demo. */
export async function loadFeeds(settings: Settings, access: FeedAccess): Promise<LoadedFeeds> {
  if (settings.isDemo) return demo();
  if (settings.gtfs.length > 0) return loadNamedFeeds(settings, access);

  const { edition, feedsDir, publicUrl } = settings;
  if (feedsDir !== undefined && !existsSync(feedsDir)) throw new PlainError(`--feeds: there is no folder ${feedsDir}`);
  const results = await Promise.allSettled(edition.feeds.map((setup) => loadEditionFeed(setup, settings, access)));
  const feeds = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  const missing = results.flatMap((result, index) =>
    result.status === 'rejected' ? { id: edition.feeds[index].id, reason: reasonOf(result.reason) } : [],
  );
  for (const { id, reason } of missing) access.log(`Left out ${id}: ${reason}`);
  if (feeds.length > 0) return { origin: feedsDir === undefined ? 'official' : 'files', feeds, missing };

  if (feedsDir !== undefined) {
    const expected = edition.feeds.map(({ id }) => `${id}.zip`).join(', ');
    throw new PlainError(`--feeds: ${feedsDir} has no usable feed of the ${edition.cityId} edition (${expected})`);
  }
  if (publicUrl !== undefined) {
    throw new PlainError('No timetable could be loaded, and a gateway with a public URL never falls back to the demo.');
  }
  access.log('No official timetable is at hand, so the demo network takes its place until the next start.');
  return { ...demo(), missing };
}

function demo(): LoadedFeeds {
  const feeds = demoFeeds().map((feed): LoadedFeed => ({ ...feed, live: [{ id: feed.id, protocol: 'simulated' }] }));
  return { origin: 'demo', feeds, missing: [] };
}

async function loadEditionFeed(setup: FeedSetup, settings: Settings, access: FeedAccess): Promise<LoadedFeed> {
  const { id, name, prefix, names, credit } = setup;
  const { draft, readShapes } = reportFaults(name, await obtainEditionFeed(setup, settings, access), access.log);
  draft.operator = name;
  setup.revise?.(draft);
  if (draft.trips.length === 0) throw new PlainError(`none of its lines serves ${settings.edition.name}`);
  const live = setup.live.flatMap((source) =>
    addressesFor(settings, source.id, [source.url]).map((url) => ({ ...source, url })),
  );
  return { id, prefix, draft, readShapes, names, credit, live, holidays: settings.edition.holidays };
}

function obtainEditionFeed({ id, name, urls }: FeedSetup, settings: Settings, access: FeedAccess): Promise<GtfsFeed> {
  const { feedsDir, sources, edition } = settings;
  const named = sources.get(id) ?? (feedsDir === undefined ? undefined : join(feedsDir, `${id}.zip`));
  if (named !== undefined) return obtainNamedFeed(named, access);
  const keptAs = join(edition.cityId, `${id}.zip`);
  return obtainKeptFeed({ name, keptAs, urls: addressesFor(settings, id, urls), reusesFreshCopy: true }, access);
}

async function loadNamedFeeds(settings: Settings, access: FeedAccess): Promise<LoadedFeeds> {
  const feeds: LoadedFeed[] = [];
  for (const [index, { address, realtime }] of settings.gtfs.entries()) {
    const feed = await obtainNamedFeed(address, access);
    const { draft, readShapes } = reportFaults(feed.draft.operator, feed, access.log);
    const id = `gtfs-${index + 1}`;
    feeds.push({
      id,
      prefix: index === 0 ? '' : String(index + 1),
      draft,
      readShapes,
      credit: { name: draft.operator, url: draft.url },
      live: realtime.map((url, at) => ({ id: `${id}-realtime-${at + 1}`, protocol: 'gtfs-realtime', url })),
    });
  }
  return { origin: 'files', feeds, missing: [] };
}

function reportFaults(name: string, feed: GtfsFeed, log: Log): GtfsFeed {
  const faults = sumBy(feed.findings, ({ count }) => count);
  if (faults > 0) log(`${name}: ${counted(faults, 'fault')} in the feed. "yallega check" lists them.`);
  return feed;
}
