import type { Credit } from '#contracts/edition';
import type { FeedProblem, Health } from '#contracts/health';
import type { Shapes } from '#contracts/shapes';
import type { Footpaths } from '#transit/planner/walking/footpaths';
import type { BuiltTimetable, FeedInput } from '#transit/timetable/build';
import type { ShapeReader } from '../feeds/gtfs';
import type { Hold } from './plausible';
import type { PreparedAnswers } from './prepared-answers';

export interface AboutFeed {
  credit?: Credit;
  language?: string;
  /** How many rows were dropped, repaired or odd. */
  faults: number;
  /** About text that did not decode. It names no path or address. */
  warning?: string;
  /** Of a newer copy than this one. */
  hold?: Hold;
}

export interface LoadedFeed extends FeedInput, AboutFeed {
  readShapes?: ShapeReader;
}

/** What comes of reading the feeds. */
export interface ReadCity extends BuiltTimetable {
  origin: Health['network'];
  /** By feed. */
  about: AboutFeed[];
  missing: FeedProblem[];
  /** Of the files that it was made from. */
  stamp: string;
}

/** All the heavy work on a city, as plain data. It holds no key. */
export interface Compiled extends ReadCity {
  shapes: Shapes;
  footpaths: Footpaths;
  prepared: PreparedAnswers;
}
