import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Bounds, Point } from '#contracts/common';
import { sumBy } from '#transit/collections';
import { footpathsOf, type Footpaths } from '#transit/planner/walking/footpaths';
import { linkStops } from '#transit/planner/walking/link-stops';
import type { Extract } from '#transit/streets/build/extract';
import { buildCells } from '#transit/streets/build/index';
import { entrancesIn } from '#transit/streets/build/map-rules';
import { gazetteerOf, type Gazetteer } from '#transit/streets/gazetteer';
import { nameOfCell } from '#transit/streets/grid';
import { regionAround, REGION_METRES } from '#transit/streets/region';
import { writeLinks } from '#transit/streets/stop-links';
import { openStreetMap } from '#transit/streets/street-map';
import { writeCell } from '#transit/streets/write-cell';
import type { Entrance, Timetable } from '#transit/timetable/model';
import { indexNetwork } from '#transit/timetable/network';
import { PlainError, reasonOf } from '../errors';
import type { FeedAccess } from '../feeds/obtain';
import { readExtract } from '../feeds/osm';
import { checkWhole, ExtractFault } from '../feeds/osm/blocks';
import { updateExtract } from '../feeds/osm/download';
import { keepCopy, readCopy } from './compiled-copy';
import { prepareBytes, type PreparedAnswer } from './prepared-answers';
import type { ExtractSource } from './streets-source';

/** What an extract gives, whatever the timetable. */
export interface CompiledMap {
  /** By name. */
  cells: Map<string, PreparedAnswer>;
  entrances: Entrance[];
  gazetteer: Gazetteer;
}

/** All the heavy work on a city's streets, as plain data. */
export interface CompiledStreets extends CompiledMap {
  links: PreparedAnswer;
  footpaths: Footpaths;
  /** How many of the platforms are on the streets. */
  reached: number;
}

export interface StreetsJob {
  source: ExtractSource;
  timetable: Timetable;
  /** Asks the publisher first. If there is nothing newer, nothing is compiled. */
  downloads: boolean;
  /** Names the program. With it, the map is kept for the same program's next start. */
  build?: string;
}

export interface StreetsCompilation {
  streets?: CompiledStreets;
  failedDownload?: string;
}

export type StreetsCompiler = (
  job: StreetsJob,
  access: FeedAccess,
  closing?: AbortSignal,
) => Promise<StreetsCompilation>;

/** Cells are mostly coordinates, on which Brotli's slower settings gain 4% for thirty times the work. */
export const CELL_QUALITY = 5;

const prepareCell = async (name: string, bytes: Uint8Array): Promise<[string, PreparedAnswer]> => [
  name,
  await prepareBytes(bytes, CELL_QUALITY),
];

export async function mapOf(extract: Extract): Promise<CompiledMap> {
  const preparing = Array.from(buildCells(extract), (cell) => prepareCell(nameOfCell(cell), writeCell(cell)));
  const cells = new Map(await Promise.all(preparing));
  return { cells, entrances: entrancesIn(extract), gazetteer: gazetteerOf(filesOf({ cells })) };
}

export const filesOf = ({ cells }: Pick<CompiledMap, 'cells'>): Map<string, Uint8Array> =>
  new Map(Array.from(cells, ([name, { encoded }]) => [name, encoded.identity]));

export async function linkedTo(timetable: Timetable, map: CompiledMap): Promise<CompiledStreets> {
  const links = linkStops(indexNetwork(timetable), openStreetMap(filesOf(map)), map.entrances);
  return {
    ...map,
    links: await prepareBytes(writeLinks(links, timetable), CELL_QUALITY),
    footpaths: footpathsOf(timetable, links),
    reached: sumBy(links.usual.walks, (walks) => Number(walks !== undefined)),
  };
}

const describeMiddle = ({ south, west, north, east }: Bounds): string =>
  `${((south + north) / 2).toFixed(2)}, ${((west + east) / 2).toFixed(2)}`;

/** The part of an extract that is around some stops. */
export async function readAround(path: string, stops: readonly Point[]): Promise<Extract> {
  const extract = await readExtract(path, regionAround(stops));
  if (extract.ways.some(({ tags }) => tags.highway !== undefined)) return extract;
  const { lat, lng } = stops[stops.length >> 1];
  throw new PlainError(
    `it has no street within ${REGION_METRES / 1000} km of any stop. It lies around ${describeMiddle(extract.bounds)}, ` +
      `and the stops around ${lat.toFixed(2)}, ${lng.toFixed(2)}`,
  );
}

async function mapFor({ source, timetable, build }: StreetsJob, { log }: FeedAccess): Promise<CompiledMap> {
  await checkWhole(source.path);
  const digest = createHash('sha1').update(regionAround(timetable.stations).join());
  await pipeline(createReadStream(source.path, { highWaterMark: 1 << 20 }), digest);
  const stamp = digest.digest('hex');
  const kept = build === undefined ? undefined : await readCopy(source.compiledPath, build, stamp);
  if (kept) return kept as CompiledMap;
  log('Streets: reading the extract…');
  const extract = await readAround(source.path, timetable.stations);
  log(`Streets: compiling ${extract.ways.length.toLocaleString('en')} ways…`);
  const map = await mapOf(extract);
  if (build !== undefined) await keepCopy(source.compiledPath, build, stamp, map, log);
  return map;
}

/** Rejects with what is wrong with the extract, in words that name no path. */
export const compileStreets: StreetsCompiler = async (job, access) => {
  try {
    if (job.downloads && !(await updateExtract(job.source, access))) return {};
  } catch (error) {
    // Asking again at once would bring the same file.
    if (error instanceof ExtractFault) throw error;
    return { failedDownload: reasonOf(error) };
  }
  return { streets: await linkedTo(job.timetable, await mapFor(job, access)) };
};
