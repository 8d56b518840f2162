import type { Service } from '../time/calendar';
import type { FeedIds, Timetable } from './model';
import type { Namer } from './names';

/** What the steps share while they add one feed to a timetable. */
export interface FeedBuild {
  timetable: Timetable;
  ids: FeedIds;
  prefix: string;
  namer: Namer;
  /** Codes taken so far, by any feed. */
  stopCodes: Set<string>;
  lineCodes: Set<string>;
  serviceIndex: (service: Service) => number;
  /** From 1. */
  blockNumber: (block: string) => number;
}
