import type { TFunction } from 'i18next';
import type { Ride, RideLeg } from '#contracts/ride';
import type { Warning } from '#machines/ride/machine';
import { currentLeg, isOnBoard, type Outlook } from '#transit/ride/outlook';
import { lastStopOf } from '#transit/ride/times';
import { HOUR, MINUTE, type Instant } from '#transit/time/units';
import type { Alarm } from '../../platform/notifications';

export interface Speaker {
  t: TFunction;
  clock: (time: Instant) => string;
}

/** What to do now, and the place that it is about. */
export function instructionOf(ride: Ride, outlook: Outlook, { t, clock }: Speaker): { action: string; place: string } {
  const { phase, isByClock } = ride.progress;
  const leg = currentLeg(ride);
  if (phase === 'lastWalk' || phase === 'arrived')
    return { action: t(isByClock ? 'ride.arrivedByClock' : `ride.${phase}`), place: ride.destination.mainText };
  if (isOnBoard(phase)) {
    const left = leg.stops.length - 1 - outlook.stop;
    // "The next stop" is said only once the vehicle has left the one before.
    const soon = left === 0 ? t('ride.getOffHere') : t('ride.getOffNext');
    return {
      action: phase === 'riding' ? t('ride.stopsLeft', { count: Math.max(1, left) }) : soon,
      place: lastStopOf(leg).name,
    };
  }
  const place = leg.stops[0].name;
  if (phase === 'missed')
    return {
      action: t(leg.isCancelled ? 'ride.cancelled' : 'ride.missed', { line: leg.stretches[0].lineNumber }),
      place,
    };
  if (phase !== 'early')
    return { action: t(`ride.${phase as 'leaveNow' | 'walking' | 'waiting' | 'changing'}`), place };
  if (outlook.leaveAt === leg.stops[0].time) return { action: t('ride.waiting'), place };
  const wait = outlook.leaveAt - outlook.now;
  const minutes = Math.max(1, Math.floor(wait / MINUTE));
  return {
    action: wait < HOUR ? t('ride.leaveIn', { minutes }) : t('ride.leaveAt', { time: clock(outlook.leaveAt) }),
    place,
  };
}

/** A warning about one of a ride's legs. One that rests on the clock says so. */
export function alarmOf(
  warning: Warning,
  ride: Ride,
  index: number,
  source: Outlook['source'],
  { t, clock }: Speaker,
): Alarm {
  const leg: RideLeg = ride.legs[warning === 'changeLost' ? index + 1 : index];
  const { lineNumber: line } = leg.stretches[0];
  const [first] = leg.stops;
  const tag = `ride-${warning}-${index}`;
  if (warning === 'getOff') {
    const body = t(source === 'gps' ? 'rideAlarm.getOffBody' : 'rideAlarm.getOffByClock', {
      stop: lastStopOf(leg).name,
    });
    return { tag, title: t('ride.getOffNext'), body };
  }
  if (warning === 'stopCancelled') {
    return {
      tag,
      title: t('ride.stopCancelled'),
      body: t('rideAlarm.stopCancelledBody', { stop: lastStopOf(leg).name }),
    };
  }
  if (warning === 'leave') {
    return {
      tag,
      title: t('rideAlarm.leave'),
      body: t('rideAlarm.leaveBody', { line, stop: first.name, time: clock(first.time) }),
    };
  }
  const title = leg.isCancelled ? 'ride.cancelled' : warning === 'missed' ? 'ride.missed' : 'ride.changeLost';
  return { tag, title: t(title, { line }), body: t('rideAlarm.replanBody') };
}
