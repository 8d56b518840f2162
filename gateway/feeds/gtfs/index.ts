import type { Point } from '#contracts/common';
import type { Service } from '#transit/time/calendar';
import { routesOf, type DraftFares, type FeedDraft } from '#transit/timetable/draft';
import { PlainError, reasonOf } from '../../errors';
import { identityOf, readAgencies } from './agency';
import { openArchive } from './archive';
import { encodingAdvice, refuseCollidingIds } from './damaged-text';
import { checkFarStops } from './far-stops';
import { readProducts } from './fare-products';
import { readTickets } from './fare-tickets';
import { readFeedInfo, type FeedInfo } from './feed-info';
import { describeFinding, Findings, type Finding } from './findings';
import { refuseIfFlexibleOnly } from './flexible';
import { mendTrips } from './mend-trip';
import { readPathways } from './pathways';
import { readRoutes } from './routes';
import { refuseTooManyRows } from './row-limit';
import { readServices } from './services';
import { readShapes } from './shapes';
import { readStopTimes } from './stop-times';
import { readStops } from './stops';
import type { FeedReader } from './table';
import { readTransfers } from './transfers';
import { readTranslations } from './translations';
import { readFrequencies, readTrips } from './trips';
import { listUnread } from './unread';

export { describeFinding };

export type ShapeReader = (ids: ReadonlySet<string>) => Promise<{ byId: Map<string, Point[]>; findings: Finding[] }>;

export interface GtfsFeed {
  draft: FeedDraft;
  /** In lower case, as the first agency states it, or else the feed. */
  language?: string;
  info?: FeedInfo;
  findings: Finding[];
  /** Which files have bytes that did not decode, and what to do about it. */
  warning?: string;
  readShapes: ShapeReader;
  listUnread: () => Promise<string[]>;
}

export interface TextOptions {
  /** Of the files that have no byte-order mark. */
  encoding?: string;
  /** What advice tells the operator to add, if the feed is in Windows-1252. */
  setting?: string;
}

const REQUIRED_FILES = ['agency.txt', 'stops.txt', 'routes.txt', 'trips.txt', 'stop_times.txt'];

/** Reads a GTFS zip or folder. Faulty rows are dropped and counted; a feed with nothing to ride is refused. */
export async function readGtfs(
  path: string,
  { encoding = 'utf-8', setting = '--encoding windows-1252' }: TextOptions = {},
): Promise<GtfsFeed> {
  const findings = new Findings();
  const archive = await openArchive(path, findings);
  await refuseTooManyRows(archive, REQUIRED_FILES);
  const reader: FeedReader = {
    archive,
    encoding,
    findings,
    damagedFiles: new Set(),
    unreadColumns: new Set(),
    ids: { agencies: new Set(), routes: new Set(), stops: new Set(), zones: new Set() },
  };
  const tables = await readTables(reader).catch(async (error: unknown) => {
    await refuseIfFlexibleOnly(reader);
    const advice = encodingAdvice(reader, setting);
    throw advice === undefined ? error : new PlainError(`${reasonOf(error)}; ${advice}`);
  });
  return {
    ...tables,
    warning: encodingAdvice(reader, setting),
    listUnread: () => listUnread(reader),
    async readShapes(ids) {
      const own = new Findings();
      await refuseTooManyRows(archive, ['shapes.txt']);
      return { byId: await readShapes({ ...reader, findings: own }, ids), findings: own.list() };
    },
  };
}

const refusal = (reason: string, { findings }: FeedReader): PlainError =>
  new PlainError([reason, ...findings.list().map(describeFinding)].join('; '));

/** For a file that a timetable can do without: a fault in it costs only that file. */
const dispensable = <T>({ findings }: FeedReader, reading: Promise<T>): Promise<T | undefined> =>
  reading.catch((error: unknown) => {
    findings.note('dropped', 'file that cannot be read', reasonOf(error));
    return undefined;
  });

/** The newer form wins in a feed that has both. */
const readFares = async (reader: FeedReader, services: ReadonlyMap<string, Service>): Promise<DraftFares> =>
  (await readProducts(reader, services)) ?? { tickets: await readTickets(reader) };

async function readTables(reader: FeedReader): Promise<Omit<GtfsFeed, 'readShapes' | 'listUnread'>> {
  const { archive } = reader;
  const missing = REQUIRED_FILES.filter((file) => !archive.has(file));
  if (!archive.has('calendar.txt') && !archive.has('calendar_dates.txt'))
    missing.push('calendar.txt or calendar_dates.txt');
  if (missing.length > 0) throw new PlainError(`it has no ${missing.join(', no ')}`);
  const agencies = await readAgencies(reader);
  const stops = await readStops(reader);
  if (stops.size === 0) throw refusal('stops.txt has no usable rows', reader);
  const routes = await readRoutes(reader, agencies);
  const services = await readServices(reader);
  const byId = await readTrips(reader, routes, services);
  if (byId.size === 0) throw new PlainError('it has no trips: trips.txt has no rows');
  await readStopTimes(reader, byId, stops);
  await readFrequencies(reader, byId);

  const trips = mendTrips(byId.values(), reader.findings);
  if (trips.length === 0) throw refusal('it has no usable trips', reader);
  checkFarStops(trips, reader.findings);
  const draft: FeedDraft = {
    ...identityOf(agencies, trips),
    trips,
    stops,
    ...(await readTransfers(reader, stops, routes, byId)),
    passages: await dispensable(reader, readPathways(reader, stops)),
    fares: await dispensable(reader, readFares(reader, services)),
    translations: await dispensable(reader, readTranslations(reader, stops, routes, byId)),
  };
  const info = await dispensable(reader, readFeedInfo(reader));
  await refuseCollidingIds(reader);
  const used = routesOf(draft);
  draft.idleRoutes = [...routes.values()].filter((route) => !used.has(route)).map((route) => ({ route, stops: [] }));
  for (const { route } of draft.idleRoutes)
    reader.findings.note('dropped', 'route with no trips', route.number || route.name);
  return { draft, info, language: agencies[0].language ?? info?.language, findings: reader.findings.list() };
}
