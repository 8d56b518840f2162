import type { Direction } from '#contracts/common';
import type { Day, Instant, Seconds } from '../time/units';
import type { Line, LineIndex, PatternIndex, PlatformIndex, StationIndex } from '../timetable/model';

/** What one source knows. It is laid over the timetable, which it never changes. */
export interface LiveData {
  /** How long a measurement counts as live: longer where the operator updates less often. */
  liveSeconds: Seconds;
  /** Trip updates: changes to scheduled runs. */
  runs?: ReadonlyMap<PatternIndex, readonly RunUpdate[]>;
  /** Runs that the timetable lacks, by each station they call at. */
  extraRuns?: ReadonlyMap<StationIndex, readonly ExtraRun[]>;
  /** Lines whose extra runs are the whole truth for a while, and stand in for the timetable. */
  replacedLines?: ReadonlyMap<LineIndex, { measuredAt: Instant; until: Instant }>;
  /** Times at one stop, with no trip to tie them to. */
  predictions?: ReadonlyMap<StationIndex, StopPredictions>;
}

export type CallUpdate =
  | { state: 'timetable' | 'skipped' | 'gone' }
  | { state: 'predicted'; arrival: Instant; departure: Instant; platform?: PlatformIndex; distanceMeters?: number };

export interface RunUpdate {
  day: Day;
  /** An index into the pattern's runs. */
  run: number;
  /** When the times were measured. */
  measuredAt: Instant;
  /** When the operator last repeated the update. A cancellation holds for as long as it is repeated. */
  statedAt: Instant;
  /** By position in the pattern. */
  calls: CallUpdate[];
}

export interface ExtraRun {
  line: LineIndex;
  direction: Direction;
  destination: string;
  measuredAt: Instant;
  calls: { station: StationIndex; platform?: PlatformIndex; departure: Instant }[];
}

export interface Prediction {
  /** It may be a line that the timetable does not know yet. */
  line: Line;
  direction: Direction;
  destination?: string;
  time: Instant;
  measuredAt: Instant;
  distanceMeters?: number;
  vehicle?: string;
}

export interface StopPredictions {
  coming: readonly Prediction[];
  /** Buses that were due and then left the list. They keep their scheduled rows from coming back. */
  departed: readonly Prediction[];
}
