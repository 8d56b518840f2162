import type { Alert } from '#contracts/alerts';
import type { Direction, Mode, Point } from '#contracts/common';
import { HOUR, MINUTE, type Day, type Instant, type Seconds } from '../time/units';

export type ReportKind = 'trips' | 'vehicles' | 'alerts';

/** All that one message of a source says, in the operator's own ids. */
export interface Reports {
  statedAt: Instant;
  trips: TripReport[];
  vehicles: VehicleReport[];
  alerts: AlertReport[];
}

/** How an operator names a trip. Real reports may lack almost any field. */
export interface TripName {
  tripId?: string;
  routeId?: string;
  direction?: Direction;
  startDay?: Day;
  startTime?: Seconds;
}

/** A GTFS-Realtime trip update as plain data. */
export interface TripReport extends TripName {
  relation: 'scheduled' | 'added' | 'cancelled' | 'deleted';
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

export interface VehicleReport extends Point {
  id: string;
  trip: TripName;
  measuredAt: Instant;
  bearing?: number;
  /** The stop that it is at or making for. */
  stopId?: string;
  sequence?: number;
  isStopped?: boolean;
}

export interface AlertReport extends Omit<Alert, 'id' | 'scopes' | 'statedAt'> {
  selectors: AlertSelector[];
}

/** All its fields hold at once. */
export interface AlertSelector extends TripName {
  agencyId?: string;
  mode?: Mode | 'unknown';
  stopId?: string;
}

/** Beyond these, a report is about some other run (ids get reused) or is simply wrong. */
export const isPlausibleDelay = (delay: Seconds): boolean => delay >= -30 * MINUTE && delay <= 3 * HOUR;
