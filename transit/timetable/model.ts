import type { Accessibility, Arrangement, Direction, Mode, Point } from '#contracts/common';
import type { Calendar } from '../time/calendar';
import type { Seconds } from '../time/units';
import type { Fares } from './tariff';

export type FeedIndex = number;
export type StationIndex = number;
export type PlatformIndex = number;
export type LineIndex = number;
export type PatternIndex = number;

/** One or more feeds in compact form. It holds finished names, no GTFS ids, and never changes once built. */
export interface Timetable {
  feeds: Feed[];
  stations: Station[];
  platforms: Platform[];
  lines: Line[];
  patterns: Pattern[];
  /** What the feeds state about changes, sorted by platform. Any other change follows from the distance. */
  transfers: Transfer[];
  barriers: readonly Barrier[];
  continuations: Continuation[];
  idleLines: IdleLine[];
  translations: Translation[];
  /** Of the feeds whose prices are known, if any are. */
  fares?: Fares[];
}

/** The least time that a change takes, or `NO_TRANSFER`; and, along pathways, the same without steps and its lifts. */
export type Transfer = [from: PlatformIndex, to: PlatformIndex, seconds: Seconds, stepFree?: Seconds, lifts?: number];
export const NO_TRANSFER = -1;

/** The feed's word that one run's vehicle goes on as another. Each is a pattern, and an index into its runs. */
export interface Continuation {
  from: [PatternIndex, number];
  to: [PatternIndex, number];
  staysAboard: boolean;
}

/** A line that its feed lists with no trips. Only an edition can know its stations. */
export interface IdleLine extends Line {
  stations: StationIndex[];
}

/** The names that are different in one language. */
export interface Translation {
  /** In lower case. */
  language: string;
  stops: [code: string, name: string][];
  lines: [code: string, name: string][];
  destinations: [original: string, name: string][];
}

/** A river, or anything else that a walk can cross only at certain places. */
export interface Barrier {
  line: Point[];
  /** Indexes of the points of `line` that have a bridge. */
  crossings: number[];
}

export interface Feed {
  id: string;
  /** The operator, as riders know it. */
  name: string;
  /** What the network's id is first made from, if not `name`. */
  idName?: string;
  /** Put before its stop and line codes; empty for the main feed. */
  prefix: string;
  calendar: Calendar;
}

/** What a rider calls a stop: it has one code and one board. */
export interface Station extends Point {
  feed: FeedIndex;
  code: string;
  postedCode: string;
  /** Its platforms' own codes, without the feed's prefix. */
  platformCodes?: string[];
  name: string;
  zone?: string;
  /** If not its feed's. */
  timeZone?: string;
  accessible: Accessibility;
  entrances?: Entrance[];
}

export interface Entrance extends Point {
  /** Absent if it says no more than the station's. */
  name?: string;
  accessible: Accessibility;
}

/** Where a vehicle halts. A plain bus stop is a station with one platform. */
export interface Platform extends Point {
  station: StationIndex;
  label?: string;
  /** What the station's signs call the way that its trains go, such as "Uptown". */
  sign?: string;
  accessible: Accessibility;
  /**
   * A route or trip with transfer rules of its own calls at a copy of the platform. All rules are then between
   * platforms, and the planner need not know which vehicle a rider came on.
   */
  copyOf?: PlatformIndex;
  inside?: Inside;
  /** On its pathways' step-free way to the street. */
  lifts?: number;
}

/** What its pathways state that it takes from the nearest entrance to a platform, and back. */
export type Inside = Record<'usual' | 'stepFree', { in: Seconds; out: Seconds }>;

export interface Line {
  feed: FeedIndex;
  code: string;
  /** Codes that it had while agencies were not told apart, and that still find it. */
  formerCodes?: string[];
  number: string;
  name: string;
  /** Its agency, in a feed that has several. */
  operator?: string;
  phone?: string;
  mode: Mode;
  color: string;
  textColor: string;
  isNight: boolean;
  /** The edition moved its trips to the day they appear to be meant for. */
  hasInferredDays: boolean;
}

/** Running times, in seconds from a run's start, by position in the pattern. */
export interface Profile {
  arrivals: Int32Array;
  departures: Int32Array;
  /** 1 where the feed left the time blank and it was interpolated. */
  estimated: Uint8Array;
}

/** Parallel arrays, sorted by start and then profile. Runs may overtake each other. */
export interface Runs {
  /** Seconds from the start of the service day; may pass 24 hours. */
  starts: Int32Array;
  profiles: Int32Array;
  services: Int32Array;
  /** 1 where the start comes from a headway that the operator does not promise to the minute. */
  approximate: Uint8Array;
  /** A feed's runs with the same number, other than 0, are one vehicle's. Absent where all would be 0. */
  blocks?: Int32Array;
  /** Trip numbers. Absent where all would be empty. */
  numbers?: string[];
}

/** All the runs of a line that call at the same platforms under the same rules. */
export interface Pattern {
  /** Derived from the pattern’s content, so anyone who holds the timetable can derive it too. */
  key: string;
  line: LineIndex;
  direction: Direction;
  destination: string;
  /** A place on its way, by which riders tell it from others to its destination. */
  via?: string;
  /** By position, where the sign changes along the way. */
  signs?: (string | undefined)[];
  platforms: Int32Array;
  boards: Uint8Array;
  alights: Uint8Array;
  /** By position. Absent where nothing has to be arranged. */
  pickups?: (Arrangement | null)[];
  dropOffs?: (Arrangement | null)[];
  /** Whether its vehicles take a wheelchair, if that is known. */
  accessible?: 'yes' | 'no';
  profiles: Profile[];
  runs: Runs;
}

export interface TripRef {
  pattern: PatternIndex;
  profile: number;
  service: number;
  /** One start, or all those of a headway trip. */
  starts: number[];
  /** `stop_sequence` by position. */
  sequences: readonly number[];
}

/** A feed's own ids. Only live data and shapes speak in them, so they stay out of the timetable. */
export interface FeedIds {
  feed: FeedIndex;
  trips: Map<string, TripRef>;
  platforms: Map<string, PlatformIndex>;
  /** Platforms that no trip uses. Live data may send a vehicle to one. */
  sparePlatforms: Map<string, Pick<Platform, 'station' | 'label'>>;
  /** The names of the other stops that no trip serves. Live data may end a run at one. */
  unservedNames: Map<string, string>;
  stations: Map<string, StationIndex>;
  lines: Map<string, LineIndex>;
  /** The routes as the feed states them. An edition may have split one into several lines. */
  routes: { id: string; agency?: string; line: LineIndex }[];
  /** The lines whose directions are not the feed's `direction_id`. */
  redirected: Set<LineIndex>;
  /** The shape that most of a pattern's trips follow. */
  shapes: Map<PatternIndex, string>;
}
