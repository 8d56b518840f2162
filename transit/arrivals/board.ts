import type { Arrival, Board } from '#contracts/arrivals';
import { groupBy } from '../collections';
import { isUsable } from '../live/freshness';
import type { LiveData } from '../live/model';
import { MOST_EARLY, MOST_LATE } from '../live/predictions';
import { compareNames } from '../text';
import { DAY, HOUR, MINUTE, type Instant, type Seconds } from '../time/units';
import type { StationIndex } from '../timetable/model';
import { boardingVisits, type Network } from '../timetable/network';
import { callingOf } from './calling';
import { byTime, toArrival, wayOf, type Departure } from './departure';
import { headingsAt } from './headings';
import { absentLinesAt, isLastOfNight } from './night';
import { noticesFor } from './notices';
import { withPredictions } from './predicted';
import { withRemarks } from './remarks';
import { extraDepartures, updatedDepartures } from './updated';

export interface BoardQuery {
  station: StationIndex;
  /** The real time, against which live data ages. */
  now: Instant;
  /** The time asked about; `now` by default. */
  at?: Instant;
  /** The next so many; by default the next three of each line and direction. */
  limit?: number;
  /** Rows due up to this long before `at` are kept. */
  grace?: Seconds;
  /** The next three to each destination, and what else a screen needs. */
  byDestination?: boolean;
  /** Which departures count, if not all. */
  only?: (departure: Departure) => boolean;
  live?: readonly LiveData[];
}

const PER_WAY = 3;
/** Every destination within this is on the board: an hour, even when the board is some minutes old. */
const SOON = HOUR + 5 * MINUTE;
/** Further off than this, "last" would only say that a line runs seldom. */
const LAST_MARKED_WITHIN = 6 * HOUR;

/** What leaves a station in the coming 24 hours. */
export function boardFor(
  network: Network,
  query: BoardQuery,
): Pick<Board, 'arrivals' | 'notices' | 'headings' | 'absentLines'> {
  const { station, now, at = now, limit, byDestination = false, only } = query;
  const all = departuresFrom(network, query).sort(inBoardOrder);
  const coming = only ? all.filter(only) : all;
  function kindOf(row: Departure): string {
    const { via, service } = callingOf(network, station, row);
    return [wayOf(row), row.destination, via, service === 'express'].join('\n');
  }
  const firstOfEach = (): Departure[] => (byDestination ? firstOfEachKind(coming, kindOf, at) : firstOfEachWay(coming));
  const rows = limit === undefined ? firstOfEach() : coming.slice(0, limit);
  const arrivals = rows.map((row): Arrival => toArrival(row, now, callingOf(network, station, row)));
  const notices = noticesFor(network, station, at, rows, byDestination && !only);
  if (!byDestination) return { arrivals, notices };

  // Once service has ended, the rows are the next day's first.
  const tonight = notices.some(({ kind }) => kind === 'noMoreService') ? [] : rows;
  tonight.forEach((row, index) => {
    const later = coming.slice(coming.indexOf(row) + 1);
    if (row.time - at <= LAST_MARKED_WITHIN && isLastOfNight(network, station, row, later))
      arrivals[index].isLast = true;
  });
  return {
    arrivals,
    notices,
    headings: headingsAt(network, station, rows),
    absentLines: absentLinesAt(network, station, at, all),
  };
}

/** At least the departures that the query asks for, in no set order. */
export function departuresFrom(network: Network, query: BoardQuery): Departure[] {
  const { station, now, at = now, limit, grace = 0, live = [] } = query;
  const from = Math.floor(at) - grace;
  const until = at + DAY;
  const predicted = live.flatMap(({ predictions, liveSeconds }) => {
    const own = predictions?.get(station);
    return own ? { ...own, coming: own.coming.filter(({ measuredAt }) => isUsable(measuredAt, now)), liveSeconds } : [];
  });

  // Predictions may stand for rows that are already past, and use up rows that would have filled the board.
  const times = predicted.flatMap(({ coming, departed }) => [...coming, ...departed].map(({ time }) => time));
  const allUntil = Math.max(...times) + MOST_EARLY;
  const span =
    allUntil < from
      ? { from, until, allUntil: -Infinity, count: limit ?? PER_WAY }
      : { from: from - MOST_LATE - MOST_EARLY, until, allUntil, count: limit ?? PER_WAY };

  // Loops, since `flatMap` is slow enough to show in a board's cost.
  let departures: Departure[] = [];
  for (const visit of boardingVisits(network, station))
    departures.push(...updatedDepartures(network, visit, span, live, now));
  for (const source of live) departures.push(...extraDepartures(network, station, source, now));
  for (const own of predicted) departures = withPredictions(departures, own, own.liveSeconds);
  if (live.length > 0) departures = withRemarks(network, station, departures, live, now);

  return departures.filter(({ time }) => time >= from && time <= until);
}

const inBoardOrder = (a: Departure, b: Departure): number =>
  byTime(a, b) || compareNames(a.line.code, b.line.code) || a.direction - b.direction;

/** The order is kept. */
function firstOfEachWay(rows: Departure[]): Departure[] {
  const counts = [new Map<string, number>(), new Map<string, number>()];
  return rows.filter(({ line, direction }) => {
    const count = counts[direction].get(line.code) ?? 0;
    counts[direction].set(line.code, count + 1);
    return count < PER_WAY;
  });
}

/** Of each kind that leaves soon, or is among its line's next. The order is kept. */
function firstOfEachKind(rows: Departure[], kindOf: (row: Departure) => string, at: Instant): Departure[] {
  const next = new Set(firstOfEachWay(rows));
  const kinds = [...groupBy(rows, kindOf).values()].filter(([first]) => first.time <= at + SOON || next.has(first));
  const kept = new Set(kinds.flatMap((same) => same.slice(0, PER_WAY)));
  return rows.filter((row) => kept.has(row));
}
