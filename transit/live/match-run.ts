import type { Direction } from '#contracts/common';
import { lowerBound, minBy } from '../collections';
import { HOUR, type Day, type Instant } from '../time/units';
import { localDay } from '../time/zone';
import type { FeedIds, TripRef } from '../timetable/model';
import type { Network } from '../timetable/network';
import { isPlausibleDelay, type StopReport, type TripName, type TripReport } from './reports';

export interface MatchedRun {
  trip: TripRef;
  day: Day;
  run: number;
  start: Instant;
  /** The report's stops, by position in the pattern. */
  stops: Map<number, StopReport>;
}

/** An update with neither date nor clock time is about a run no further than this from when it was measured. */
const NEAR_SECONDS = 3 * HOUR;

/** Finds the scheduled run that a report is about, or nothing if no run is plausible. */
export function matchRun(network: Network, ids: FeedIds, report: TripReport): MatchedRun | undefined {
  const today = localDay(report.measuredAt, network.feeds[ids.feed].calendar.timeZone);
  const days = new Set([report.startDay ?? today, today, today - 1, today + 1]);
  const candidates = tripsNamed(network, ids, report).flatMap((trip) =>
    [...days].flatMap((day) =>
      startsNamed(trip, report).flatMap((offset): MatchedRun | [] => {
        const { running, start: dayStart } = network.serviceDay(ids.feed, day);
        const run = runningRun(network, trip, offset, running);
        if (run === undefined) return [];
        const start = dayStart + offset;
        return { trip, day, run, start, stops: placeStops(network, ids, trip, start, report.stops) };
      }),
    ),
  );
  return minBy(candidates, (candidate) => mismatch(network, candidate, report, today));
}

/** The run that a vehicle says it is on. */
export const matchTrip = (
  network: Network,
  ids: FeedIds,
  trip: TripName,
  measuredAt: Instant,
): MatchedRun | undefined => matchRun(network, ids, { ...trip, relation: 'scheduled', measuredAt, stops: [] });

/** Every run that a name fits: on its date or, if it has none, from yesterday to tomorrow. */
export function runsNamed(
  network: Network,
  ids: FeedIds,
  name: TripName,
  now: Instant,
): Pick<MatchedRun, 'trip' | 'day' | 'run'>[] {
  const today = localDay(now, network.feeds[ids.feed].calendar.timeZone);
  const days = name.startDay === undefined ? [today - 1, today, today + 1] : [name.startDay];
  return tripsNamed(network, ids, name).flatMap((trip) =>
    days.flatMap((day) =>
      startsNamed(trip, name).flatMap((start) => {
        const run = runningRun(network, trip, start, network.serviceDay(ids.feed, day).running);
        return run === undefined ? [] : { trip, day, run };
      }),
    ),
  );
}

/** The trip of that name, if a run of it is near this time: some operators reuse their ids. */
export function tripUnderWay(network: Network, ids: FeedIds, name: TripName, now: Instant): TripRef | undefined {
  return runsNamed(network, ids, { ...name, startDay: undefined }, now).find(({ trip, day, run }) => {
    const { runs, profiles } = network.patterns[trip.pattern];
    const { arrivals } = profiles[trip.profile];
    const start = network.serviceDay(ids.feed, day).start + runs.starts[run];
    return now >= start - NEAR_SECONDS && now <= start + arrivals[arrivals.length - 1] + NEAR_SECONDS;
  })?.trip;
}

function tripsNamed(network: Network, ids: FeedIds, { tripId, routeId, direction, startTime }: TripName): TripRef[] {
  if (tripId !== undefined) return [ids.trips.get(tripId) ?? []].flat();
  const line = ids.lines.get(routeId ?? '');
  if (line === undefined || startTime === undefined) return [];
  const directionOf = (trip: TripRef): Direction => network.patterns[trip.pattern].direction;
  const starting = [...ids.trips.values()].filter(
    (trip) => network.patterns[trip.pattern].line === line && trip.starts.includes(startTime),
  );
  if (!ids.redirected.has(line)) return starting.filter((trip) => directionOf(trip) === direction);
  // The report's direction is the feed's and not ours, so it cannot choose between two trips that start together.
  return new Set(starting.map(directionOf)).size === 1 ? starting : [];
}

/** A headway trip's real start need not fall on our grid, so the nearest run stands for it. */
function startsNamed({ starts }: TripRef, { startTime }: TripName): number[] {
  return startTime === undefined ? starts : [minBy(starts, (start) => Math.abs(start - startTime)) ?? starts[0]];
}

/** The first run with this trip's times that runs on the day. It may be another service's copy of the trip. */
function runningRun(network: Network, trip: TripRef, start: number, running: Uint8Array): number | undefined {
  const { runs } = network.patterns[trip.pattern];
  for (let run = lowerBound(runs.starts, start); runs.starts[run] === start; run++) {
    if (runs.profiles[run] === trip.profile && running[runs.services[run]]) return run;
  }
  return undefined;
}

function placeStops(
  network: Network,
  ids: FeedIds,
  trip: TripRef,
  start: Instant,
  stops: StopReport[],
): Map<number, StopReport> {
  const { platforms, profiles } = network.patterns[trip.pattern];
  const { departures } = profiles[trip.profile];
  const placed = new Map<number, StopReport>();
  let previous = -1;
  for (const stop of stops) {
    const station = ids.stations.get(stop.stopId ?? '');
    const isAtStation = (position: number): boolean => network.platforms[platforms[position]].station === station;
    let position = trip.sequences.indexOf(stop.sequence ?? -1);
    if (position < 0 || (station !== undefined && !isAtStation(position))) {
      // On a loop the stop comes twice: take the visit nearest in time, else the next one.
      const time = stop.departure?.time ?? stop.arrival?.time;
      const visits = [...platforms.keys()].filter((at) => isAtStation(at) && !placed.has(at));
      const ahead = visits.filter((at) => at > previous);
      const cost = (at: number): number => (time === undefined ? at : Math.abs(start + departures[at] - time));
      position = minBy(ahead.length > 0 ? ahead : visits, cost) ?? -1;
    }
    if (position < 0) continue;
    placed.set(position, stop);
    previous = position;
  }
  return placed;
}

/** How badly a run fits a report; infinite if it cannot be the one. */
function mismatch(network: Network, { trip, day, start, stops }: MatchedRun, report: TripReport, today: Day): number {
  const { arrivals, departures } = network.patterns[trip.pattern].profiles[trip.profile];
  const isWithdrawn = report.relation === 'cancelled' || report.relation === 'deleted';
  if (!isWithdrawn && report.stops.length > 0 && stops.size === 0) return Infinity;

  // A clock time is the best evidence: some operators date a run after midnight by the calendar, not its service day.
  for (const [position, { arrival, departure }] of stops) {
    const time = departure?.time ?? arrival?.time;
    if (time === undefined) continue;
    const delay = time - start - (departure?.time === undefined ? arrivals : departures)[position];
    return isPlausibleDelay(delay) ? Math.abs(delay) : Infinity;
  }
  if (trip.starts.length > 1 && report.startTime === undefined) return Infinity;
  if (report.startDay !== undefined) return day === report.startDay ? 0 : Infinity;
  const away = Math.max(0, start - report.measuredAt, report.measuredAt - start - arrivals[arrivals.length - 1]);
  return away <= NEAR_SECONDS || (isWithdrawn && day === today) ? away : Infinity;
}
