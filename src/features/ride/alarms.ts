import type { Ride } from '#contracts/ride';
import type { Warning } from '#machines/ride/machine';
import { LEAVE_NOTICE, warningTime } from '#transit/ride/cues';
import type { Outlook } from '#transit/ride/outlook';
import { hasHost, tellHost } from '../../platform/bridge';
import { raiseAlarm, type Alarm } from '../../platform/notifications';
import { notify } from '../../ui/notify';
import { alarmOf, type Speaker } from './words';

const LONG_BUZZ = [500, 200, 500, 200, 500];
const SHORT_BUZZ = [250, 150, 250];

/** The toast is what a screen reader says, on whichever page is open. */
export function sound(alarm: Alarm, warning: Warning): void {
  raiseAlarm(alarm, warning === 'getOff' ? LONG_BUZZ : SHORT_BUZZ);
  notify(`${alarm.title}. ${alarm.body}`, 'warning');
}

/** The warnings still to come, by the clock. */
function comingAlarms(ride: Ride, { lag, leaveAt }: Outlook, speaker: Speaker): (Alarm & { at: number })[] {
  const { phase, leg: current } = ride.progress;
  if (phase === 'missed') return [];
  const gettingOff = ride.legs.flatMap((leg, index) =>
    index < current + Number(phase === 'gettingOff')
      ? []
      : { ...alarmOf('getOff', ride, index, 'clock', speaker), at: warningTime(leg, index === current ? lag : 0) },
  );
  const leaving =
    phase === 'early' ? [{ ...alarmOf('leave', ride, 0, 'clock', speaker), at: leaveAt - LEAVE_NOTICE }] : [];
  return [...leaving, ...gettingOff];
}

/** A wrapper's page sleeps while the phone is locked, so the wrapper holds the warnings for that time. */
export class StandbyAlarms {
  /** When each that the wrapper holds is due. */
  private held = new Map<string, number>();

  constructor(private readonly speaker: Speaker) {}

  /** With no ride, takes them all back. */
  set(now: number, guided?: { ride: Ride; outlook: Outlook }): void {
    if (!hasHost()) return;
    const coming = guided ? comingAlarms(guided.ride, guided.outlook, this.speaker).filter(({ at }) => at > now) : [];
    for (const [tag, at] of this.held) {
      if (at > now && !coming.some((alarm) => alarm.tag === tag)) tellHost('cancelNotification', { tag });
    }
    for (const { at, ...alarm } of coming) {
      if (this.held.get(alarm.tag) !== at)
        tellHost('showNotification', { ...alarm, delayMs: Math.round((at - now) * 1000) });
    }
    const given = [...this.held].filter(([, at]) => at <= now && guided);
    this.held = new Map([...given, ...coming.map(({ tag, at }) => [tag, at] as const)]);
  }

  /** Whether the wrapper has given this warning, or will not now have to. */
  hasGiven(tag: string, now: number): boolean {
    const at = this.held.get(tag);
    this.held.delete(tag);
    return at !== undefined && at <= now;
  }
}
