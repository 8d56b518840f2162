import type { Arrival } from '#contracts/arrivals';
import type { Direction } from '#contracts/common';
import { isLive } from '../live/freshness';
import type { ExtraRun, StatedPlatform } from '../live/model';
import type { ServiceDay } from '../time/calendar';
import { toIso, type Instant, type Seconds } from '../time/units';
import type { Line, PlatformIndex } from '../timetable/model';
import type { Network, Visit } from '../timetable/network';

/** A row of a board while it is being worked out. */
export interface Departure extends Pick<
  Arrival,
  'tripNumber' | 'accessible' | 'pickup' | 'scheduledPlatform' | 'occupancy'
> {
  line: Line;
  direction: Direction;
  destination: string;
  time: Instant;
  platform?: string;
  platformIndex?: PlatformIndex;
  distanceMeters?: number;
  /** The timetable's side of the row. `isGuess` if a prediction was paired with it by time alone. */
  scheduled?: {
    time: Instant;
    approximate: boolean;
    day: ServiceDay;
    visit: Visit;
    /** An index into the pattern's runs. */
    run: number;
    runId: string;
    isGuess?: boolean;
  };
  /** A vehicle on a headway has no time of its own to be late for. */
  isOnHeadway?: boolean;
  /** The operator's name for a predicted vehicle. */
  vehicle?: string;
  /** The run, if the timetable lacks it. */
  extra?: ExtraRun;
  /** The operator's side of the row. */
  report?: { measuredAt: Instant; liveSeconds: Seconds; isCancelled?: boolean; skipsStop?: boolean };
}

export const byTime = (a: Departure, b: Departure): number => a.time - b.time;

export const wayOf = ({ line, direction }: Pick<Departure, 'line' | 'direction'>): string => `${direction}${line.code}`;

/** A call's platform, and the timetable's too if the operator has stated another. */
export function platformOf(
  { platforms }: Network,
  scheduled: PlatformIndex,
  stated: StatedPlatform | undefined,
): Pick<Departure, 'platform' | 'platformIndex' | 'scheduledPlatform'> {
  const usual = platforms[scheduled].label;
  const { index, label } = stated ?? { index: scheduled, label: usual };
  const isChanged = label !== undefined && label !== usual;
  return { platform: label, platformIndex: index, scheduledPlatform: isChanged ? usual : undefined };
}

export function toArrival(departure: Departure, now: Instant, calling?: Pick<Arrival, 'via' | 'service'>): Arrival {
  const { line, scheduled, report } = departure;
  const certain = scheduled?.isGuess ? undefined : scheduled;
  const isMeasured = report !== undefined && !report.isCancelled;
  const isLiveNow = isMeasured && isLive(report.measuredAt, report.liveSeconds, now);
  const time = toIso(departure.time);
  const due = departure.isOnHeadway ? undefined : certain?.time;
  return {
    // Spelled out: spreading the line's badge here would double the cost of a board.
    lineCode: line.code,
    lineNumber: line.number,
    mode: line.mode,
    color: line.color,
    textColor: line.textColor,
    lineDir: departure.direction,
    destination: departure.destination,
    via: calling?.via,
    service: calling?.service,
    time,
    scheduledTime: due === undefined ? undefined : due === departure.time ? time : toIso(due),
    status: report?.isCancelled ? 'cancelled' : isLiveNow ? 'live' : 'scheduled',
    approximate: !isMeasured && (scheduled?.approximate ?? false),
    skipsStop: report?.skipsStop ? true : undefined,
    platform: departure.platform,
    scheduledPlatform: departure.scheduledPlatform,
    occupancy: report?.isCancelled ? undefined : departure.occupancy,
    distanceMeters: isLiveNow ? departure.distanceMeters : undefined,
    tripNumber: departure.tripNumber,
    accessible: departure.accessible,
    pickup: departure.pickup,
    phone: departure.pickup === 'phone' ? line.phone : undefined,
    runId: certain?.runId,
    report: report && {
      measuredAt: toIso(report.measuredAt),
      liveSeconds: report.liveSeconds,
      fallback: scheduled && { time: toIso(scheduled.time), approximate: scheduled.approximate },
    },
  };
}
