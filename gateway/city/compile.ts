import { existsSync } from 'node:fs';
import type { FeedProblem } from '#contracts/health';
import type { Shapes } from '#contracts/shapes';
import { DEMO_BARRIERS, demoFeeds } from '#editions/demo/network';
import type { Edition } from '#editions/edition';
import { DEFAULT_EDITION } from '#editions/index';
import { buildTimetable } from '#transit/timetable/build';
import { PlainError } from '../errors';
import type { FeedAccess } from '../feeds/obtain';
import { describeKeys } from '../keys';
import { counted, type Log } from '../log';
import type { FeedSettings } from '../settings';
import { keepCompiled } from './compiled-copy';
import { loadFeed, updateFeed } from './load-feeds';
import type { Compiled, CompiledCity, LoadedFeed } from './model';
import { shapesOf } from './shapes';
import { feedSourcesOf, stampOf } from './sources';

export interface CompileJob {
  settings: FeedSettings;
  /** The feeds whose publishers are asked even if they were asked today. */
  askedAnyway?: readonly string[];
  /** What is being served. Nothing is compiled from the same files, and nothing that has lost one of its feeds. */
  serving?: { stamp: string; feedIds: string[] };
  /** Names the program. With it, the result is kept for the same program's next start. */
  build?: string;
}

export interface Compilation {
  /** Absent if the feeds are those being served. */
  city?: CompiledCity;
  failedDownloads: FeedProblem[];
}

export type Compiler = (job: CompileJob, access: FeedAccess, closing?: AbortSignal) => Promise<Compilation>;

/** Brings the feeds up to date and compiles them. With no flags: the official ones, else their last good copies, else the demo. */
export const compileFeeds: Compiler = async (job, access) => {
  const { settings, askedAnyway = [], serving, build } = job;
  const { edition, feedsDir, gtfs } = settings;
  if (settings.isDemo) return { city: demo([], access.log), failedDownloads: [] };
  if (feedsDir !== undefined && !existsSync(feedsDir)) throw new PlainError(`--feeds: there is no folder ${feedsDir}`);

  const sources = feedSourcesOf(settings, access.env);
  const updates = await Promise.all(
    sources.map((source) => updateFeed(source, settings, access, askedAnyway.includes(source.id))),
  );
  const failedDownloads = updates.flatMap(({ failure }, at) =>
    failure === undefined ? [] : { id: sources[at].id, reason: failure },
  );
  const stamp = await stampOf(sources);
  if (stamp === serving?.stamp) return { failedDownloads };

  const results = await Promise.all(sources.map((source, at) => loadFeed(source, updates[at], settings, access)));
  const feeds = results.filter((result) => 'draft' in result);
  const missing = results.filter((result) => 'reason' in result);
  const needed = missing.find(({ id }) => gtfs.length > 0 || serving?.feedIds.includes(id));
  if (needed) throw new PlainError(needed.reason);
  reportMissing(missing, access.log);
  if (feeds.length === 0) return { city: withNoFeed(settings, missing, access.log), failedDownloads };
  for (const { draft, faults } of feeds) {
    if (faults > 0)
      access.log(`${draft.operator}: ${counted(faults, 'fault')} in the feed. "yallega check" lists them.`);
  }

  const origin = feedsDir === undefined && gtfs.length === 0 ? 'official' : 'files';
  // A feed given with --gtfs may be any city's.
  const { compiled, shapes } = compile(
    feeds,
    gtfs.length > 0 ? [] : edition.barriers,
    { origin, missing, stamp },
    access.log,
  );
  const keep = async (drawn: Shapes): Promise<Shapes> => {
    if (build !== undefined) await keepCompiled({ settings, build, compiled, shapes: drawn }, access.log);
    return drawn;
  };
  return { city: { compiled, shapes: () => shapes().then(keep) }, failedDownloads };
};

export function reportMissing(missing: readonly FeedProblem[], log: Log): void {
  for (const { id, reason } of missing) log(`Left out ${id}: ${reason}`, { level: 'warn', feed: id });
}

function compile(
  feeds: LoadedFeed[],
  barriers: Edition['barriers'],
  facts: Pick<Compiled, 'origin' | 'missing' | 'stamp'>,
  log: Log,
): CompiledCity {
  const { timetable, ids } = buildTimetable(feeds, barriers);
  const about = feeds.map(({ credit, language, faults }) => ({ credit, language, faults }));
  const readers = feeds.map(({ readShapes }, feed) => ({ ids: ids[feed], read: readShapes }));
  // Bound, because a closure here would keep every draft in memory.
  return { compiled: { ...facts, timetable, ids, about }, shapes: shapesOf.bind(undefined, timetable, readers, log) };
}

const demo = (missing: FeedProblem[], log: Log): CompiledCity =>
  compile(
    demoFeeds().map((feed) => ({ ...feed, faults: 0 })),
    DEMO_BARRIERS,
    { origin: 'demo', missing, stamp: '' },
    log,
  );

function withNoFeed({ edition, feedsDir, publicUrl }: FeedSettings, missing: FeedProblem[], log: Log): CompiledCity {
  const { cityId, feeds } = edition;
  const files = feeds.map(
    ({ id, urls, keys }) => `${id}.zip from ${urls[0]}${keys ? ` (with ${describeKeys(keys)})` : ''}`,
  );
  const remedy = `To get its data, start with a connection and with neither --offline nor --feeds, or save any of these in a folder and name it with --feeds: ${files.join('; ')}. --demo needs no data.`;
  if (feedsDir !== undefined)
    throw new PlainError(`--feeds: ${feedsDir} has no usable feed of the ${cityId} edition. ${remedy}`);
  if (publicUrl !== undefined) {
    throw new PlainError(
      `No timetable could be loaded, and a gateway with a public URL never falls back to the demo. ${remedy}`,
    );
  }
  // The demo is set in the default edition's city, and is no stand-in for another that was asked for by name.
  if (edition !== DEFAULT_EDITION) throw new PlainError(`The ${cityId} edition has no timetable at hand. ${remedy}`);
  log(
    'No official timetable is at hand, so the demo network takes its place until the next start. To get one, start with a connection, or name a folder of feeds with --feeds.',
    { level: 'warn' },
  );
  return demo(missing, log);
}
