// Finds again, as live data comes and goes, the one departure that a rider is waiting for.
import type { Direction } from '#contracts/common';
import { minBy } from '../collections';
import type { LiveData } from '../live/model';
import { EARLY_WEIGHT } from '../live/predictions';
import { MINUTE, type Instant, type Seconds } from '../time/units';
import type { StationIndex } from '../timetable/model';
import type { Network } from '../timetable/network';
import { departuresFrom } from './board';
import type { Departure } from './departure';

/** What is remembered of a departure. It outlives the timetable in which it was found. */
export interface Awaited {
  lineCode: string;
  lineDir: Direction;
  /** As last known. */
  time: Instant;
  /** The timetable's side of it, which may be a guess. */
  scheduled?: { runId: string; time: Instant };
  /** It was last seen as an operator's prediction with no run of its own, and is known by its time. */
  isUnnamed?: boolean;
  destination?: string;
  vehicle?: string;
}

interface Moment {
  now: Instant;
  live: readonly LiveData[];
}

/** Before its reminder is due. A cancellation is told from then on. */
export const WATCHED_FOR: Seconds = 30 * MINUTE;
/** From one look to the next, a departure that is later by more than this is more likely another. */
export const SAME_VEHICLE: Seconds = 15 * MINUTE;
/** An operator may give a departure to another vehicle. Further off than this, that one is the next departure. */
export const SWAPPED: Seconds = 5 * MINUTE;
/** Enough to reach across that span on a line that runs every two minutes. */
const ROWS = 12;

const isUnnamed = ({ scheduled }: Departure): boolean => !scheduled || scheduled.isGuess === true;

export const awaitedOf = (row: Departure): Awaited => ({
  lineCode: row.line.code,
  lineDir: row.direction,
  time: row.time,
  scheduled: row.scheduled && { runId: row.scheduled.runId, time: row.scheduled.time },
  isUnnamed: isUnnamed(row),
  destination: row.destination,
  vehicle: row.vehicle,
});

function rowsFrom(network: Network, station: StationIndex, way: Awaited, from: Instant, moment: Moment): Departure[] {
  return departuresFrom(network, { station, ...moment, at: from, limit: ROWS }).filter(
    ({ line, direction }) => line.code === way.lineCode && direction === way.lineDir,
  );
}

function nearest(
  rows: readonly Departure[],
  time: Instant,
  timeOf = (row: Departure) => row.time,
): Departure | undefined {
  return minBy(rows, (row) => {
    const gap = Math.max(timeOf(row) - time, (time - timeOf(row)) * EARLY_WEIGHT);
    return gap <= SAME_VEHICLE ? gap : Infinity;
  });
}

/** Undefined if it has left, or is listed no more. */
export function findAwaited(
  network: Network,
  station: StationIndex,
  awaited: Awaited,
  moment: Moment,
): Departure | undefined {
  const { scheduled, time, vehicle, destination } = awaited;
  const from = Math.min(time, scheduled?.time ?? time) - SAME_VEHICLE / EARLY_WEIGHT;
  const isAnother = (row: Departure): boolean =>
    vehicle !== undefined && (row.vehicle ?? vehicle) !== vehicle && Math.abs(row.time - time) > SWAPPED;
  const rows = rowsFrom(network, station, awaited, from, moment).filter((row) => !isAnother(row));
  if (!scheduled && !awaited.isUnnamed)
    return (
      rows.find((row) => Math.floor(row.time) === time) ??
      rows.find((row) => row.scheduled?.time === time) ??
      nearest(rows, time)
    );

  const predicted = rows.filter(isUnnamed);
  // On a line with branches, the nearest may not go where the rider does.
  const sameBranch = predicted.filter((row) => row.destination === destination);
  const unnamed = nearest(sameBranch, time) ?? nearest(predicted, time);
  const isOwn = (row: Departure): boolean =>
    scheduled !== undefined && row.scheduled?.runId === scheduled.runId && row.scheduled.time === scheduled.time;
  const own = rows.find(isOwn);
  const found = awaited.isUnnamed ? (unnamed ?? own) : (own ?? unnamed);
  if (found) return found;
  // A new timetable gives the same departure another id.
  const timetabled = rowsFrom(network, station, awaited, from, { ...moment, live: [] });
  if (!scheduled || timetabled.some(isOwn)) return undefined;
  return nearest(rows, scheduled.time, (row) => row.scheduled?.time ?? row.time);
}

/** Whether the operator is predicting any of that line's vehicles. If so, one that it leaves out is not coming. */
export const isPredicting = (network: Network, station: StationIndex, way: Awaited, moment: Moment): boolean =>
  rowsFrom(network, station, way, moment.now, moment).some((row) => isUnnamed(row) && row.time > way.time);

/** The timetable's departure of a line that is nearest to a time. */
export const scheduledNear = (network: Network, station: StationIndex, way: Awaited): Departure | undefined =>
  findAwaited(network, station, way, { now: way.time, live: [] });
