import { nanoid } from '@reduxjs/toolkit';
import type { Ride, RideLeg } from '#contracts/ride';
import type { Reminder } from '#contracts/stored-reminder';
import { reminderCancelled, reminderSet, selectReminders } from '#store/slices/reminders';
import type { AppStore } from '#store/store';
import { warningTime } from '#transit/ride/cues';
import type { Outlook } from '#transit/ride/outlook';
import { lastStopOf } from '#transit/ride/times';
import type { Instant, Seconds } from '#transit/time/units';
import type { Alarm } from '../../platform/notifications';

/** Each move costs two requests. */
const DRIFT: Seconds = 15;
const JUST_NOW: Seconds = 30;

const dueAt = ({ time, leadSeconds }: Reminder): Instant => time - leadSeconds;

const isAbout = (reminder: Reminder, leg: RideLeg): boolean =>
  reminder.stopCode === lastStopOf(leg).stopCode && reminder.lineCode === leg.stretches[0].lineCode;

function reminderOf(leg: RideLeg, lag: Seconds, networkZone: string): Reminder {
  const { stopCode, name: stopName, timeZone = networkZone, time } = lastStopOf(leg);
  const { lineCode, lineNumber, color, textColor, lineDir, headsign: destination } = leg.stretches[0];
  const line = { lineCode, lineNumber, color, textColor, lineDir, destination };
  const times = { time: Math.round(time + lag), leadSeconds: Math.max(0, Math.round(time - warningTime(leg, 0))) };
  return { reminderId: nanoid(), stopCode, stopName, timeZone, ...line, ...times, purpose: 'alight' };
}

/** A browser's page sleeps while the phone is locked, so for that time each warning to get off is a reminder. */
export class StandbyPushes {
  constructor(
    private readonly store: AppStore,
    private readonly timeZone: string,
  ) {}

  private get held(): Reminder[] {
    return selectReminders(this.store.getState()).filter(({ purpose }) => purpose === 'alight');
  }

  /** Sets those still to come if `isWanted`, and otherwise takes them back. */
  set(now: Instant, isWanted: boolean, guided?: { ride: Ride; outlook: Outlook }): void {
    const { legs = [], progress } = guided?.ride ?? {};
    const current = progress?.leg ?? 0;
    const first = progress?.phase === 'missed' ? Infinity : current + Number(progress?.phase === 'gettingOff');
    const coming = legs.flatMap((leg, index) =>
      isWanted && index >= first
        ? { leg, reminder: reminderOf(leg, index === current ? (guided?.outlook.lag ?? 0) : 0, this.timeZone) }
        : [],
    );
    for (const held of this.held) {
      const wanted = coming.find(({ leg }) => isAbout(held, leg))?.reminder;
      const isKept = wanted && Math.abs(dueAt(wanted) - dueAt(held)) < DRIFT;
      // One that has gone out stays, so that the page knows not to repeat it.
      const hasGone = guided !== undefined && dueAt(held) <= now;
      if (!isKept && !hasGone) this.store.dispatch(reminderCancelled({ reminderId: held.reminderId }));
    }
    for (const { leg, reminder } of coming) {
      if (dueAt(reminder) > now && !this.held.some((held) => isAbout(held, leg)))
        this.store.dispatch(reminderSet(reminder));
    }
  }

  /** The page has come to a leg's warning itself. Gives what it should raise: nothing, if the rider has just had it. */
  takeOver(alarm: Alarm, leg: RideLeg, now: Instant, isHidden: boolean): Alarm | undefined {
    const held = this.held.find((one) => isAbout(one, leg));
    if (held) this.store.dispatch(reminderCancelled({ reminderId: held.reminderId }));
    const pushId = held?.hold?.pushId;
    if (!held || pushId === undefined) return alarm;
    if (!isHidden && dueAt(held) <= now && now - dueAt(held) < JUST_NOW) return undefined;
    // In a tunnel the push never comes. Under its tag, whichever is second takes the other's place without a sound.
    return { ...alarm, tag: pushId, isQuietIfShown: true };
  }
}
