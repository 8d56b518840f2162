import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { hash } from '#transit/text';
import { PlainError, reasonOf } from '../errors';
import type { Log } from '../log';
import { describeAddress, isUrl, type Fetch } from '../outside';
import { download, type Patience } from './download';
import { readGtfs, type GtfsFeed } from './gtfs';

export interface FeedAccess {
  dataDir: string;
  fetch: Fetch;
  log: Log;
  patience?: Patience;
}

/** Operators publish at most daily, so a restart within this time does not ask them again. */
const FRESH_MS = 12 * 3600 * 1000;

/** A feed from its publisher, else the last good copy. With no addresses, only the copy. */
export async function obtainKeptFeed(
  feed: { name: string; keptAs: string; urls: readonly string[]; reusesFreshCopy: boolean },
  access: FeedAccess,
): Promise<GtfsFeed> {
  const { name, urls } = feed;
  const keepAt = join(access.dataDir, 'feeds', feed.keptAs);
  const keptOn = (await stat(keepAt).catch(() => undefined))?.mtime;
  if (feed.reusesFreshCopy && keptOn && Date.now() - keptOn.getTime() < FRESH_MS) {
    const kept = await readGtfs(keepAt).catch(() => undefined);
    if (kept) return kept;
  }

  let failure = 'not downloaded, because of --offline';
  if (urls.length > 0) {
    access.log(`${name}: downloading…`);
    try {
      return await download({ ...access, name, urls, keepAt, read: readGtfs });
    } catch (error) {
      failure = reasonOf(error);
    }
  }
  if (!keptOn) throw new PlainError(failure);
  access.log(`${name}: ${failure}. Using the copy of ${keptOn.toISOString().slice(0, 10)}.`);
  return readFeedFile(keepAt);
}

/** A feed that was named by path or address. */
export function obtainNamedFeed(address: string, access: FeedAccess): Promise<GtfsFeed> {
  if (!isUrl(address)) return readFeedFile(address);
  const keptAs = `by-address/${hash(address).toString(36)}.zip`;
  return obtainKeptFeed({ name: describeAddress(address), keptAs, urls: [address], reusesFreshCopy: false }, access);
}

const readFeedFile = (path: string): Promise<GtfsFeed> =>
  readGtfs(path).catch((error: unknown) => {
    throw new PlainError(`${path}: ${reasonOf(error)}`);
  });
