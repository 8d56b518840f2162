import type { Accessibility, Direction, Mode, Point } from '#contracts/common';
import type { Service } from '../time/calendar';
import type { Seconds } from '../time/units';

/** A feed as it was read, with its references resolved. Editions revise it; `buildTimetable` compacts it. */
export interface FeedDraft {
  operator: string;
  url?: string;
  timeZone: string;
  /** Routes, stops and services are reached through the trips, so what no trip uses is simply absent. */
  trips: DraftTrip[];
  transfers?: DraftTransfer[];
}

/** Between stops or whole stations. */
export interface DraftTransfer {
  from: DraftStop;
  to: DraftStop;
  /** Null where changing is not possible. */
  seconds: Seconds | null;
}

export interface DraftStop extends Point {
  id: string;
  code?: string;
  name: string;
  parent?: DraftStop;
  zone?: string;
  platform?: string;
  accessible: Accessibility;
}

export interface DraftRoute {
  id: string;
  /** The feed's own route, where an edition has split it. */
  splitFrom?: DraftRoute;
  agency?: string;
  number: string;
  name: string;
  mode: Mode;
  /** RRGGBB */
  color?: string;
  isNight?: boolean;
  hasInferredDays?: boolean;
}

export interface DraftCall {
  stop: DraftStop;
  sequence: number;
  arrival: Seconds;
  departure: Seconds;
  estimated: boolean;
  boards: boolean;
  alights: boolean;
  headsign: string;
}

export interface Headway {
  from: Seconds;
  until: Seconds;
  every: Seconds;
  exact: boolean;
}

export interface DraftTrip {
  id: string;
  route: DraftRoute;
  service: Service;
  direction?: Direction;
  headsign: string;
  block?: string;
  shape?: string;
  /** At least two, in order. */
  calls: DraftCall[];
  headways: Headway[];
}

export const stationOf = (stop: DraftStop): DraftStop => stop.parent ?? stop;

export const routesOf = (draft: FeedDraft): Set<DraftRoute> => new Set(draft.trips.map((trip) => trip.route));

export function stopsOf(trips: readonly DraftTrip[]): Set<DraftStop> {
  const stops = new Set<DraftStop>();
  for (const trip of trips) for (const call of trip.calls) stops.add(call.stop);
  return stops;
}
