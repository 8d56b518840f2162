import type { Credit, EditionConfig } from '#contracts/edition';
import type { FeedProblem, Health } from '#contracts/health';
import type { ListedPlace } from '#contracts/places';
import type { Shapes } from '#contracts/shapes';
import type { LiveSetup } from '#editions/edition';
import type { BuiltTimetable, FeedInput } from '#transit/timetable/build';
import type { FeedIds } from '#transit/timetable/model';
import type { NameStyle } from '#transit/timetable/names';
import type { Network } from '#transit/timetable/network';
import type { ShapeReader } from '../feeds/gtfs';

export type LivePlan = LiveSetup | (Pick<LiveSetup, 'id' | 'carries'> & { protocol: 'simulated' });

export interface AboutFeed {
  credit?: Credit;
  language?: string;
  /** How many rows were dropped, repaired or odd. */
  faults: number;
}

export interface LoadedFeed extends FeedInput, AboutFeed {
  readShapes?: ShapeReader;
}

/** All that comes of reading the feeds, as plain data. It holds no key. */
export interface Compiled extends BuiltTimetable {
  origin: Health['network'];
  /** By feed. */
  about: AboutFeed[];
  missing: FeedProblem[];
  /** Of the files that it was made from. */
  stamp: string;
}

export interface CompiledCity {
  compiled: Compiled;
  /** To be called once. */
  shapes: () => Promise<Shapes>;
}

/** Everything that the gateway serves, apart from live data. */
export interface City extends Pick<Compiled, 'origin' | 'about' | 'missing' | 'stamp'> {
  network: Network;
  shapes: () => Promise<Shapes>;
  config: EditionConfig;
  places: ListedPlace[];
  live: { plan: LivePlan; ids: FeedIds; names?: NameStyle }[];
}
