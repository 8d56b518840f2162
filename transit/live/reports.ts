import type { Direction } from '#contracts/common';
import { HOUR, MINUTE, type Day, type Instant, type Seconds } from '../time/units';

/** A GTFS-Realtime trip update as plain data. Real ones may lack almost any field. */
export interface TripReport {
  relation: 'scheduled' | 'added' | 'cancelled' | 'deleted';
  tripId?: string;
  routeId?: string;
  direction?: Direction;
  startDay?: Day;
  startTime?: Seconds;
  measuredAt: Instant;
  delay?: Seconds;
  stops: StopReport[];
}

export interface StopReport {
  relation: 'scheduled' | 'skipped' | 'noData';
  sequence?: number;
  stopId?: string;
  arrival?: TimeReport;
  departure?: TimeReport;
  distanceMeters?: number;
}

export interface TimeReport {
  time?: Instant;
  delay?: Seconds;
}

/** Beyond these, a report is about some other run (ids get reused) or is simply wrong. */
export const isPlausibleDelay = (delay: Seconds): boolean => delay >= -30 * MINUTE && delay <= 3 * HOUR;
