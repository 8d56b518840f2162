// Where service breaks for the night. Feeds disagree on which day owns the small hours, so it goes by the clock.
import type { AbsentLine } from '#contracts/arrivals';
import { groupBy } from '../collections';
import { DAY, HOUR, toIso, type Instant } from '../time/units';
import { utcOffset } from '../time/zone';
import type { StationIndex } from '../timetable/model';
import { boardingVisits, boardingVisitsOfLine, destinationAt, type Network, type Visit } from '../timetable/network';
import type { Departure } from './departure';
import { scheduledDepartures } from './scheduled';

/** A break is a gap of at least this, which takes in one of the dead hours. */
const SHORTEST_BREAK = 2.5 * HOUR;
const DEAD_HOURS = [3 * HOUR, 5 * HOUR];
/** A night line's break is by day. */
const LONGEST_WAIT = 12 * HOUR;
/** How far ahead the return of service is looked for. */
const RESUME_DAYS = 35;

export function firstDeparture(
  network: Network,
  visits: readonly Visit[],
  from: Instant,
  until = from + RESUME_DAYS * DAY,
): Instant | undefined {
  let first: Instant | undefined;
  for (const visit of visits) {
    const span = { from, until: first ?? until, allUntil: -Infinity, count: 1 };
    for (const { time } of scheduledDepartures(network, visit, span)) first = Math.min(time, first ?? time);
  }
  return first;
}

/** Whether `next` ends a break: none of these visits has a departure for long enough before it. */
export function resumesService(network: Network, station: StationIndex, visits: Visit[], next: Instant): boolean {
  const { timeZone, feed } = network.stations[station];
  const onTheWall = next + utcOffset(next, timeZone ?? network.feeds[feed].calendar.timeZone);
  const sinceDeadHour = Math.min(...DEAD_HOURS.map((hour) => (onTheWall - hour) % DAY));
  const quiet = Math.min(LONGEST_WAIT, Math.max(SHORTEST_BREAK, sinceDeadHour));
  return firstDeparture(network, visits, next - quiet, next - 1) === undefined;
}

/**
 * Whether no bus of its line, or no train at all, follows it to where it ends before the break.
 * `later` are the board's departures after it.
 */
export function isLastOfNight(
  network: Network,
  station: StationIndex,
  { line, direction, destination, scheduled, time, report }: Departure,
  later: readonly Departure[],
): boolean {
  if (!scheduled || report?.isCancelled) return false;
  const follows = (other: Departure): boolean =>
    other.line === line && other.direction === direction && other.destination === destination;
  if (later.some((other) => follows(other) && other.time - time < SHORTEST_BREAK)) return false;

  const { patterns, platforms } = network;
  const own = patterns[scheduled.visit.pattern];
  const end = platforms[own.platforms[own.platforms.length - 1]].station;
  const rivals =
    line.mode === 'bus'
      ? boardingVisitsOfLine(network, station, own.line, direction)
      : boardingVisits(network, station);
  const visits = rivals.filter(
    (visit) =>
      destinationAt(network, visit) === destination ||
      patterns[visit.pattern].platforms.subarray(visit.position + 1).some((one) => platforms[one].station === end),
  );
  const next = firstDeparture(network, visits, scheduled.time + 1, scheduled.time + LONGEST_WAIT);
  return next === undefined || resumesService(network, station, visits, next);
}

/** The station's lines that are not among `rows`, and when each is back. */
export function absentLinesAt(
  network: Network,
  station: StationIndex,
  at: Instant,
  rows: readonly Departure[],
): AbsentLine[] {
  const lineOf = ({ pattern }: Visit): string => network.lines[network.patterns[pattern].line].code;
  const boarding = groupBy(boardingVisits(network, station), lineOf);
  return [...new Set(network.visitsByStation[station].map(lineOf))]
    .filter((lineCode) => !rows.some(({ line }) => line.code === lineCode))
    .map((lineCode) => {
      const visits = boarding.get(lineCode);
      if (!visits) return { lineCode, onlyArrives: true };
      const next = firstDeparture(network, visits, at);
      return { lineCode, resumesAt: next === undefined ? undefined : toIso(next) };
    });
}
