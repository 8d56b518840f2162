// Which departure a reminder waits for, and when it is due.
import type { Arrival } from '#contracts/arrivals';
import type { PushMessage } from '#contracts/reminders';
import type { Reminder } from '#contracts/stored-reminder';
import { SAME_VEHICLE, SWAPPED, WATCHED_FOR } from '#transit/arrivals/awaited';
import { minBy } from '#transit/collections';
import { EARLY_WEIGHT } from '#transit/live/predictions';
import { fromIso, MINUTE, toIso, type Instant, type Seconds } from '#transit/time/units';
import { nextWeekly } from '#transit/time/weekly';

export interface Sighting extends Pick<Reminder, 'time' | 'runId'> {
  status: PushMessage['status'];
}

/** From one look to the next, a prediction that has moved by less than this is the same bus's. */
const STEADY: Seconds = 90;
const LEFT_AFTER: Seconds = MINUTE;

export const dueAt = ({ time, leadSeconds }: Reminder): Instant => time - leadSeconds;
export const hasLeft = ({ time }: Reminder, now: Instant): boolean => now > time + LEFT_AFTER;
export const isWatched = (reminder: Reminder, now: Instant): boolean =>
  !reminder.isTold && reminder.purpose !== 'alight' && now >= dueAt(reminder) - WATCHED_FOR;

/** Its departure among those of its stop's board. */
function awaitedAmong(reminder: Reminder, arrivals: readonly Arrival[], now: Instant): Arrival | undefined {
  const { lineCode, lineDir, runId, time, repeat } = reminder;
  const rows = arrivals.filter((row) => row.lineCode === lineCode && row.lineDir === lineDir);
  const isAtItsTime = (row: Arrival): boolean =>
    row.scheduledTime === toIso(repeat?.due ?? time) || (!repeat && row.time === toIso(time));
  const own = minBy(
    rows.filter((row) => (runId === undefined ? isAtItsTime(row) : row.runId === runId)),
    // A ring passes a stop twice.
    (row) => Math.abs(fromIso(row.time) - time),
  );
  // Known by its time alone, a bus that has left would be mistaken for the one behind it.
  if (own ?? now > time) return own;
  const isUnmet = repeat?.due === time && runId === undefined;
  return minBy(rows, (row) => {
    const gap = Math.max(fromIso(row.time) - time, (time - fromIso(row.time)) * EARLY_WEIGHT);
    return gap <= SAME_VEHICLE && (isUnmet || row.runId === undefined) ? gap : Infinity;
  });
}

/** When the buses with no run are due that come well after a reminder's own. */
export const timesBehind = ({ time }: Pick<Reminder, 'time'>, arrivals: readonly Arrival[]): Instant[] =>
  arrivals.flatMap((row) => (row.runId === undefined && fromIso(row.time) > time + SWAPPED ? fromIso(row.time) : []));

/** `behind` is from the last look. Should the reminder's bus drop off the list, none of those takes its place. */
export function sightingOf(
  reminder: Reminder,
  arrivals: readonly Arrival[],
  now: Instant,
  behind: readonly Instant[] = [],
): Sighting {
  const { time, runId, repeat } = reminder;
  const possible = arrivals.filter(
    (row) => row.runId !== undefined || behind.every((other) => Math.abs(fromIso(row.time) - other) > STEADY),
  );
  const row = awaitedAmong(reminder, possible, now);
  if (!row && possible.length < arrivals.length) return { time, runId, status: 'missing' };
  // A bus that only its operator's predictions knew of keeps its last time while they are silent.
  if (!row) return { time, runId, status: runId === undefined && repeat?.due !== time ? 'due' : 'missing' };
  // So does a late one.
  const isStillLate = !row.report && row.runId === runId && time > fromIso(row.time);
  return {
    time: isStillLate ? time : fromIso(row.time),
    runId: row.runId ?? runId,
    status: row.status === 'cancelled' ? 'cancelled' : 'due',
  };
}

/** As it stands for its next day. One that does not repeat has none. */
export function repeated(reminder: Reminder, now: Instant): Reminder | undefined {
  const { repeat, timeZone } = reminder;
  if (!repeat) return undefined;
  const due = nextWeekly(repeat, Math.max(now, repeat.due), timeZone);
  return { ...reminder, time: due, runId: undefined, isTold: false, repeat: { ...repeat, due } };
}

/** As it stands for the next vehicle that the rider has not been told of. */
export const untold = (reminder: Reminder, now: Instant): Reminder | undefined =>
  reminder.isTold ? repeated(reminder, now) : reminder;
