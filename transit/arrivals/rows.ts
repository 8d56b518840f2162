import type { Arrival, Heading } from '#contracts/arrivals';
import { groupBy } from '../collections';
import { fromIso, MINUTE, type Instant } from '../time/units';

export type Way = Pick<Arrival, 'lineCode' | 'lineDir'>;

/** A line's departures that a rider could take alike: to one destination, by one way, with the same stops. */
export interface BoardRow {
  key: string;
  isPinned: boolean;
  /** In time order; at least one. */
  arrivals: Arrival[];
}

/** The rows that leave a station the same way. Those of a plain stop have no heading. */
export interface RowGroup {
  key: string;
  heading?: Heading;
  rows: BoardRow[];
}

const wayKeyOf = ({ lineCode, lineDir }: Way): string => `${lineDir}/${lineCode}`;

export const rowKeyOf = (arrival: Arrival): string =>
  [wayKeyOf(arrival), arrival.destination, arrival.via, arrival.service === 'express'].join('\n');

/** Arrivals in time order as rows: pinned ones first, then the soonest. */
export function rowsOf(arrivals: readonly Arrival[], pins: readonly Way[]): BoardRow[] {
  const pinned = new Set(pins.map(wayKeyOf));
  return [...groupBy(arrivals, rowKeyOf)]
    .map(([key, own]) => ({ key, isPinned: pinned.has(wayKeyOf(own[0])), arrivals: own }))
    .sort((a, b) => Number(b.isPinned) - Number(a.isPinned));
}

/** Headings keep their places, so that a rider's eye learns where to look; only a pin lifts one. Rows keep their order. */
export function groupsOf(rows: readonly BoardRow[], headings: readonly Heading[] = []): RowGroup[] {
  const placeOf = new Map(headings.flatMap(({ ways }, place) => ways.map((way) => [wayKeyOf(way), place] as const)));
  // A diverted line is under none of the timetable's headings.
  return [...groupBy(rows, ({ arrivals }) => placeOf.get(wayKeyOf(arrivals[0])) ?? headings.length)]
    .sort(([a, ours], [b, theirs]) => Number(theirs[0].isPinned) - Number(ours[0].isPinned) || a - b)
    .map(([place, own]) => ({ key: String(place), heading: headings.at(place), rows: own }));
}

/** For a card: every pinned row, and then the groups' first rows in turn, up to `perGroup` each and `most` in all. */
export function firstRows<Group extends RowGroup>(groups: readonly Group[], perGroup: number, most: number): Group[] {
  const inTurn = groups
    .flatMap(({ rows }) => rows.map((row, rank) => ({ row, rank: row.isPinned ? -1 : rank })))
    .sort((a, b) => a.rank - b.rank);
  const kept = new Set(
    inTurn.filter(({ rank }, turn) => rank < 0 || (rank < perGroup && turn < most)).map(({ row }) => row),
  );
  return groups
    .map((group) => ({ ...group, rows: group.rows.filter((row) => kept.has(row)) }))
    .filter(({ rows }) => rows.length > 0);
}

export const minutesUntil = ({ time }: Arrival, now: Instant): number =>
  Math.max(0, Math.round((fromIso(time) - now) / MINUTE));

/** Whole minutes behind the timetable; negative if early. */
export const delayMinutes = ({ time, scheduledTime = time }: Arrival): number =>
  Math.trunc((fromIso(time) - fromIso(scheduledTime)) / MINUTE);
