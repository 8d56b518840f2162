import { MINUTE, type Instant, type Seconds } from '../time/units';

export const LIVE_SECONDS: Seconds = 90;
export const LAST_KNOWN_SECONDS: Seconds = 5 * MINUTE;

export const isLive = (measuredAt: Instant, liveSeconds: Seconds, now: Instant): boolean =>
  now - measuredAt <= liveSeconds;

/** Whether a measurement is still worth more than the timetable, as live or as last known. */
export const isUsable = (measuredAt: Instant, now: Instant): boolean => now - measuredAt <= LAST_KNOWN_SECONDS;
