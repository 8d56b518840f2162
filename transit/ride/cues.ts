// The rules that move a ride on. Each cue is an event of the ride machine.
import type { Ride, RideLeg } from '#contracts/ride';
import { metresBetween } from '../geo';
import { MINUTE, type Instant, type Seconds } from '../time/units';
import { CHANGE_SLACK, currentLeg, secondsOnFoot, type Outlook } from './outlook';
import { lastStopOf, timeAt } from './times';
import type { Fix, Tracker } from './tracker';

export type Cue =
  | { type: 'LEAVE_DUE' | 'SET_OFF' | 'AT_STOP' | 'BOARDED' | 'STOP_IS_NEXT' | 'MISSED' | 'REACHED' }
  /** The clock ran ahead of the rider, as a fix now shows. */
  | { type: 'NOT_ON_BOARD' | 'FELL_BEHIND' }
  | { type: 'ALIGHTED'; then: 'change' | 'walk' | 'nothing' };

export interface Evidence {
  outlook: Outlook;
  tracker: Tracker;
  /** The last fix, however old. */
  fix: Fix | undefined;
  /** For how long fixes have been coming. */
  watchedFor: Seconds;
  /** The rider has said that they are on board. */
  hasConfirmed: boolean;
  /** Since when the rider has been seen at the leg's last stop. */
  atEndSince: Instant | undefined;
}

/** Time to put a coat on. */
export const LEAVE_NOTICE: Seconds = 2 * MINUTE;
const THERE_METRES = 40;
/** A park's or a station's point may be this far from where one gets to it. */
const AROUND_METRES = 150;
const LOOP_METRES = 150;
/** With the rider seen at the stop, the vehicle is late rather than missed, until this long has passed. */
const PATIENCE: Seconds = 10 * MINUTE;
/** Further along the way than someone who was waiting would stroll. */
const UNDER_WAY_METRES = 300;
/** Long enough to see that a rider is moving with a vehicle. */
const FAIR_LOOK: Seconds = 45;
const SECOND_LOOK: Seconds = 10;
const DOORS: Seconds = 15;
const CLOCK_MARGIN: Seconds = 45;
/** The most notice of getting off. The clock gives more, since it cannot see a vehicle run early. */
const NOTICE = { gps: 2 * MINUTE, clock: 3 * MINUTE };
/** A slow timetable must not shrink the notice to less than this. */
const NOTICE_METRES = 600;
/** A vehicle that is seen to crawl is warned of this long ahead at its own pace, or this near. */
const CRAWLING = { notice: 4 * MINUTE, metres: 200 };

/** Whoever is seen away from where the ride ends has a walk left, even if none was planned. */
export function alighting({ legs, lastWalk, progress, destination }: Ride, { position }: Outlook): Cue {
  const isAway = position !== undefined && metresBetween(position, destination) > AROUND_METRES;
  const last = lastWalk.seconds > 0 || isAway ? 'walk' : 'nothing';
  return { type: 'ALIGHTED', then: progress.leg < legs.length - 1 ? 'change' : last };
}

/** By the clock, when the vehicle leaves the stop before the rider's, but from three minutes to half a one before theirs. */
export function warningTime(leg: RideLeg, lag: Seconds): Instant {
  const arrival = lastStopOf(leg).time;
  const leaving = Math.min(timeAt(leg, leg.stops.length - 2) + DOORS, arrival - MINUTE / 2);
  return lag + Math.max(leg.stops[0].time, leaving, arrival - NOTICE.clock);
}

/** How far from the rider's stop a long last hop is warned of: what the vehicle covers in the time of the notice. */
function noticeMetres(leg: RideLeg, hopMetres: number, speed = Infinity): number {
  const seconds = lastStopOf(leg).time - timeAt(leg, leg.stops.length - 2);
  const least = Math.min(NOTICE_METRES, Math.max(CRAWLING.metres, speed * CRAWLING.notice));
  return Math.max(least, (hopMetres * NOTICE.gps) / Math.max(1, seconds));
}

/** A terminus often has a turning loop, on which a fix fits several places. Near the end, the stop itself decides. */
export function isAtEnd(leg: RideLeg, { sighting, course: { marks } }: Tracker, fix: Fix): boolean {
  const left = marks[marks.length - 1] - (sighting?.metres ?? -Infinity);
  return left <= THERE_METRES || (left <= LOOP_METRES && metresBetween(fix, lastStopOf(leg)) <= THERE_METRES / 2);
}

export function cueOf(ride: Ride, evidence: Evidence): Cue | undefined {
  const { phase } = ride.progress;
  if (phase === 'arrived') return undefined;
  if (phase === 'riding' || phase === 'gettingOff') return onBoard(ride, evidence);
  if (phase !== 'lastWalk') return beforeBoarding(ride, evidence);
  return hasWalked(ride, evidence) ? { type: 'REACHED' } : undefined;
}

/** The clock never overrules a fix. When fixes stop, it allows for the walk from the last. */
function hasWalked({ progress: { since }, lastWalk, destination }: Ride, evidence: Evidence): boolean {
  const { outlook, fix } = evidence;
  const { now, metresLeft } = outlook;
  const isTimeUp = now > since + lastWalk.seconds;
  if (metresLeft !== undefined) return isThere(evidence) || (isTimeUp && metresLeft <= AROUND_METRES);
  return isTimeUp && (!fix || fix.at < since - MINUTE || now > fix.at + secondsOnFoot(metresBetween(fix, destination)));
}

const isThere = ({ outlook: { metresLeft }, fix }: Evidence): boolean =>
  metresLeft !== undefined && metresLeft <= THERE_METRES + Math.min(fix?.accuracy ?? 0, THERE_METRES);

function beforeBoarding(ride: Ride, evidence: Evidence): Cue | undefined {
  const { phase, since } = ride.progress;
  const leg = currentLeg(ride);
  const { outlook, tracker } = evidence;
  const { now, source, lag, leaveAt } = outlook;
  const leaves = leg.stops[0].time;
  const isSeen = source === 'gps';
  const hasLooked = source === 'gps' && evidence.watchedFor >= FAIR_LOOK;

  const isUnderWay = phase === 'waiting' && now > leaves && (tracker.sighting?.metres ?? 0) > UNDER_WAY_METRES;
  if (isSeen && (tracker.isCarried || isUnderWay)) return { type: 'BOARDED' };
  if (phase === 'missed') {
    // A delay can bring a lost vehicle back within reach.
    return !leg.isCancelled && leaves > now + leg.walk.seconds + CHANGE_SLACK ? { type: 'SET_OFF' } : undefined;
  }
  if (leg.isCancelled) return { type: 'MISSED' };
  if (phase === 'waiting') {
    if (isSeen) return hasLooked && now > Math.max(leaves, since) + PATIENCE ? { type: 'MISSED' } : undefined;
    return now >= leaves + lag ? { type: 'BOARDED' } : undefined;
  }

  // Getting off after the next vehicle's time is a missed change, wherever its stop is.
  if (phase === 'changing' && since + (isSeen ? 0 : leg.walk.seconds) > leaves + CHANGE_SLACK)
    return { type: 'MISSED' };
  if (isThere(evidence)) return { type: 'AT_STOP' };
  if (hasLooked && now > leaves + 2 * CHANGE_SLACK) return { type: 'MISSED' };
  // With no walk planned, a rider who was never seen is taken to be at the stop.
  const isAtHand = leg.walk.seconds === 0 && !evidence.fix;
  const isWalked = now >= (phase === 'changing' ? since + leg.walk.seconds : leaves - MINUTE / 2);
  if (!isSeen && (isAtHand || isWalked)) return { type: 'AT_STOP' };
  // The first fix may be a wild one.
  if (isSeen && evidence.watchedFor < SECOND_LOOK) return undefined;
  if (phase === 'early' && now >= leaveAt - LEAVE_NOTICE) return { type: 'LEAVE_DUE' };
  return phase === 'leaveNow' && now >= Math.max(leaveAt, since + MINUTE / 2) ? { type: 'SET_OFF' } : undefined;
}

function onBoard(ride: Ride, { outlook, tracker, fix, hasConfirmed, atEndSince }: Evidence): Cue | undefined {
  const leg = currentLeg(ride);
  const { now, source, lag, place } = outlook;
  const before = leg.stops.length - 2;
  const sighting = source === 'gps' ? tracker.sighting : undefined;
  const [start, end] = tracker.course.marks.slice(before);
  const isAtFirstStop = sighting !== undefined && sighting.metres < Math.min(THERE_METRES, tracker.course.marks[1] / 4);
  if (isAtFirstStop && !hasConfirmed) return { type: 'NOT_ON_BOARD' };

  if (ride.progress.phase === 'riding') {
    const notice = noticeMetres(leg, end - start, tracker.speed);
    // Once the vehicle has pulled away: while it stands at the stop before, "the next stop" could be taken for that one.
    const isDue = sighting
      ? sighting.metres >= Math.max(end - notice, start + Math.min((end - start) / 3, 25 + sighting.accuracy))
      : now >= warningTime(leg, lag);
    return isDue ? { type: 'STOP_IS_NEXT' } : undefined;
  }
  // The clock warned, and the vehicle turns out to be held up: the warning is given again when it is true.
  const isStopsAway = sighting && place < before - 0.75 && sighting.metres < start - UNDER_WAY_METRES / 2;
  const isFarAway =
    sighting && atEndSince === undefined && end - sighting.metres > 2.5 * noticeMetres(leg, end - start);
  if (isStopsAway === true || isFarAway) return { type: 'FELL_BEHIND' };
  if (atEndSince !== undefined && now >= atEndSince + DOORS) return alighting(ride, outlook);
  if (sighting) return undefined;

  const overdue = now - lastStopOf(leg).time - lag;
  // Off the route, but near its end: they have most likely got off.
  const isNearby = fix !== undefined && fix.at > now - MINUTE && metresBetween(fix, lastStopOf(leg)) < 1000;
  // "You have arrived" ends the guidance, so where fixes may yet come back the clock alone waits longer.
  const isHasty = ride.progress.leg === ride.legs.length - 1 && fix !== undefined && !isNearby;
  return overdue >= (isHasty ? PATIENCE : CLOCK_MARGIN) ? alighting(ride, outlook) : undefined;
}
