import type { Arrival } from '#contracts/arrivals';
import type { TransitDetails } from '#contracts/routes';
import type { Run } from '#contracts/run';
import type { Reminder, Repeat } from '#contracts/stored-reminder';
import { fromIso, HOUR, MINUTE, type Instant, type Seconds } from '#transit/time/units';
import { nextWeekly } from '#transit/time/weekly';

type Line = Pick<Reminder, 'lineCode' | 'lineNumber' | 'color' | 'textColor' | 'lineDir' | 'destination' | 'runId'>;

/** A departure that a reminder can be set for. */
export interface Chance extends Line {
  stopCode: string;
  stopName: string;
  /** The stop's, if it is not the network's. */
  timeZone?: string;
  time: Instant;
  scheduledTime?: Instant;
  /** To the stop, if it is known. */
  walk?: Seconds;
}

/** So many minutes before, or in time for the walk. */
export type Lead = number | 'walk';

interface Choice {
  reminderId: string;
  lead: Lead;
  repeat?: Pick<Repeat, 'weekdays' | 'clock'>;
  tripId?: string;
}

const MINUTES = [1, 2, 5, 10, 15, 30];
const USUAL_MINUTES = 5;
/** Time to reach the door. */
const WALK_NOTICE: Seconds = 2 * MINUTE;
/** The most that the gateway takes. */
const LONGEST_LEAD: Seconds = 2 * HOUR;
/** A bus with no id is known by its time, which the board and the reminder hear of at different moments. */
const SAME_TIME: Seconds = 90;

const lineOf = ({ lineCode, lineNumber, color, textColor, lineDir, destination, runId }: Line): Line => ({
  lineCode,
  lineNumber,
  color,
  textColor,
  lineDir,
  destination,
  runId,
});
const instantOf = (text: string | undefined): Instant | undefined => (text === undefined ? undefined : fromIso(text));

export const chanceOfArrival = (
  stop: Pick<Chance, 'stopCode' | 'stopName' | 'timeZone' | 'walk'>,
  arrival: Arrival,
): Chance => ({
  ...stop,
  ...lineOf(arrival),
  time: fromIso(arrival.time),
  scheduledTime: instantOf(arrival.scheduledTime),
});

export function chanceOfCall(run: Run, index: number): Chance {
  const { stopCode, name: stopName, timeZone, time } = run.calls[index];
  return { stopCode, stopName, timeZone, ...lineOf(run), time: fromIso(time) };
}

/** A plan's first vehicle. `start` is when the plan sets out. */
export function chanceOfRide(ride: TransitDetails, start: Instant): Chance {
  const { stopCode, name: stopName, timeZone } = ride.stopDetails.departureStop;
  const time = fromIso(ride.stopDetails.departureTime);
  const line = lineOf({ ...ride.transitLine, lineDir: ride.lineDir, destination: ride.headsign, runId: ride.runId });
  const walk = time - start >= MINUTE / 2 ? time - start : undefined;
  return { stopCode, stopName, timeZone, ...line, time, scheduledTime: instantOf(ride.scheduledDepartureTime), walk };
}

/** That one, and the next of its line between the same two stops. */
export function chancesOfRide(ride: TransitDetails, start: Instant): Chance[] {
  const first = chanceOfRide(ride, start);
  const later = (ride.nextDepartures ?? [])
    .filter(({ lineNumber }) => lineNumber === first.lineNumber)
    .map(({ departureTime }) => ({
      ...first,
      runId: undefined,
      scheduledTime: undefined,
      time: fromIso(departureTime),
    }));
  return [first, ...later];
}

const secondsOf = (lead: Lead, { walk = 0 }: Chance): Seconds =>
  lead === 'walk' ? Math.min(LONGEST_LEAD, Math.round(walk) + WALK_NOTICE) : lead * MINUTE;

/** Those whose moment is still to come. For a reminder that repeats, all are. */
export const leadsFor = (chance: Chance, now: Instant, repeats = false): Lead[] =>
  [...(chance.walk === undefined ? [] : ['walk' as const]), ...MINUTES].filter(
    (lead) => repeats || chance.time - secondsOf(lead, chance) > now,
  );

export const usualLead = (leads: readonly Lead[]): Lead | undefined =>
  leads.includes('walk') ? 'walk' : leads.findLast((lead) => Number(lead) <= USUAL_MINUTES);

/** The first whose usual reminder would not come at once. */
export const usualChance = (chances: readonly Chance[], now: Instant): Chance | undefined =>
  chances.find((one) => one.time - secondsOf(one.walk === undefined ? USUAL_MINUTES : 'walk', one) > now + MINUTE) ??
  chances.at(-1);

export function reminderOf(
  chance: Chance,
  { reminderId, lead, repeat, tripId }: Choice,
  now: Instant,
  networkZone: string,
): Reminder {
  const { stopCode, stopName, timeZone = networkZone, time } = chance;
  const leadSeconds = secondsOf(lead, chance);
  const purpose = lead === 'walk' ? lead : 'board';
  const once = {
    reminderId,
    stopCode,
    stopName,
    timeZone,
    ...lineOf(chance),
    time,
    leadSeconds,
    purpose,
    tripId,
  } as const;
  if (!repeat) return once;
  const due = nextWeekly(repeat, now + leadSeconds, timeZone);
  return { ...once, runId: undefined, time: due, repeat: { ...repeat, due } };
}

type Departure = Pick<Chance, 'stopCode' | 'lineCode' | 'lineDir' | 'runId' | 'time'>;

/** Whether it is still to be given for this very departure. */
export function isFor(reminder: Reminder, { stopCode, lineCode, lineDir, runId, time }: Departure): boolean {
  if (reminder.isTold === true || reminder.purpose === 'alight') return false;
  if (reminder.stopCode !== stopCode || reminder.lineCode !== lineCode || reminder.lineDir !== lineDir) return false;
  return runId !== undefined && reminder.runId !== undefined
    ? runId === reminder.runId
    : Math.abs(time - reminder.time) <= SAME_TIME;
}

/** Setting it again would only warn twice. */
export const isSameReminder = (a: Reminder, b: Reminder): boolean =>
  isFor(a, b) && a.leadSeconds === b.leadSeconds && a.repeat?.weekdays.join() === b.repeat?.weekdays.join();
