// What the fixes and the clock together say of a ride, at one moment.
import type { Point } from '#contracts/common';
import type { Phase, Ride, RideLeg, RideWalk } from '#contracts/ride';
import { metresBetween } from '../geo';
import { secondsToWalk, USUAL_GAIT, WINDING } from '../planner/walking/model';
import { MINUTE, type Instant, type Seconds } from '../time/units';
import { lagOf, lastStopOf, placeAt, timeAt, type Place } from './times';
import type { Fix, Tracker } from './tracker';
import { progressOn, type WayProgress } from './way';

export interface Outlook {
  now: Instant;
  source: 'gps' | 'clock';
  /** Where the rider's vehicle is; 0 until they are on it. */
  place: Place;
  /** The stop that it is at, or has last left. One counts as reached as the vehicle pulls in. */
  stop: number;
  /** Whether it is still at that stop. */
  isAtStop: boolean;
  /** How far it runs behind the leg's times. */
  lag: Seconds;
  /** In a straight line to where the rider is walking, if there is a fix. */
  metresLeft?: number;
  /** Where the rider is, if there is a fix. It is for the screen alone. */
  position?: Point;
  /** How far they have come on a walk along the streets, if they are seen on it. */
  onWay?: WayProgress;
  /** When to set off for the first stop. */
  leaveAt: Instant;
  /** Time in hand at the next change: endless with none, and endlessly short if that vehicle is cancelled. */
  changeMargin: Seconds;
}

/** A fix any older says nothing of the present. */
export const FIX_LIFE: Seconds = 25;
/** Any vaguer, and it cannot tell one stop from the next. */
export const VAGUEST_METRES = 120;
/** Times are to the minute, and a driver may wait a moment. */
export const CHANGE_SLACK: Seconds = MINUTE;

/** A vehicle counts as at a stop for so long before and after, or for these shares of a short hop. */
const AT_STOP = { seconds: 25, before: 0.1, after: 0.25 };

export const isOnBoard = (phase: Phase): boolean => phase === 'riding' || phase === 'gettingOff';

export const isOnFoot = (phase: Phase): boolean =>
  ['early', 'leaveNow', 'walking', 'changing', 'lastWalk'].includes(phase);

/** The leg that the rider is on or heading for, or the last one once they have left it. */
export const currentLeg = ({ legs, progress }: Ride): RideLeg => legs[Math.min(progress.leg, legs.length - 1)];

/** The walk to the vehicle that the rider is heading for, or from the last. */
export const currentWalk = ({ legs, progress, lastWalk }: Ride): RideWalk => legs.at(progress.leg)?.walk ?? lastWalk;

/** Where the rider is walking to. */
const goalOf = ({ legs, progress, destination }: Ride): Point => legs.at(progress.leg)?.stops[0] ?? destination;

export function outlookOf(ride: Ride, tracker: Tracker, lastFix: Fix | undefined, now: Instant): Outlook {
  const leg = currentLeg(ride);
  const next = ride.legs.at(ride.progress.leg + 1);
  const isFresh = ({ at }: { at: Instant }): boolean => now - at <= FIX_LIFE;
  const fix = lastFix && isFresh(lastFix) ? lastFix : undefined;
  const sighting = tracker.sighting && isFresh(tracker.sighting) ? tracker.sighting : undefined;
  const isRiding = isOnBoard(ride.progress.phase);

  const { anchor } = tracker;
  // Someone seen waiting says of the vehicle only that it had not come.
  const overdue = ride.progress.phase === 'waiting' && anchor ? Math.max(0, anchor.at - leg.stops[0].time) : 0;
  const lag = isRiding ? lagOf(leg, anchor) : overdue;
  const metresLeft = fix && !isRiding ? metresBetween(fix, goalOf(ride)) : undefined;
  const position = fix && { lat: fix.lat, lng: fix.lng };
  const { way } = currentWalk(ride);
  const onWay = position && way && !isRiding ? progressOn(way, position) : undefined;
  const metresToWalk = onWay?.metresLeft ?? WINDING * (metresLeft ?? 0);
  const walk = Math.max(leg.walk.seconds, secondsToWalk(metresToWalk, USUAL_GAIT));
  const atNextStop = lastStopOf(leg).time + lag + (next?.walk.seconds ?? 0);
  const place = isRiding ? (sighting?.place ?? Math.max(anchor?.place ?? 0, placeAt(leg, now - lag))) : 0;
  const isClose = (index: number): boolean => Math.abs(timeAt(leg, place) - leg.stops[index].time) <= AT_STOP.seconds;
  const coming = Math.floor(place + AT_STOP.before);
  const stop = isClose(coming) ? coming : Math.floor(place);
  return {
    now,
    source: (isRiding ? sighting : fix) ? 'gps' : 'clock',
    place,
    stop,
    isAtStop: place < stop + AT_STOP.after && isClose(stop),
    lag,
    metresLeft,
    position,
    onWay,
    leaveAt: leg.stops[0].time - walk,
    changeMargin: next?.isCancelled ? -Infinity : (next?.stops[0].time ?? Infinity) - atNextStop,
  };
}

export const secondsOnFoot = (straightMetres: number): Seconds => secondsToWalk(WINDING * straightMetres, USUAL_GAIT);

/** When the rider reaches their destination, as things stand. */
export function arrivalOf(ride: Ride, { lag, now, metresLeft, onWay }: Outlook): Instant {
  const { legs, lastWalk, progress } = ride;
  if (progress.phase === 'arrived') return progress.since;
  if (progress.leg >= legs.length) {
    if (metresLeft === undefined) return Math.max(now, progress.since + lastWalk.seconds);
    return now + (onWay ? secondsToWalk(onWay.metresLeft, USUAL_GAIT) : secondsOnFoot(metresLeft));
  }
  return lastStopOf(legs[legs.length - 1]).time + (progress.leg === legs.length - 1 ? lag : 0) + lastWalk.seconds;
}
