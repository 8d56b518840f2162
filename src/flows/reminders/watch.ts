// While the page is open it follows each reminder's departure, and gives those that nobody else can.
import type { Reminder } from '#contracts/stored-reminder';
import { api } from '#store/api/index';
import { packTroubleOf } from '#store/api/pack-fallback';
import { reminderExpired, reminderRevised, selectReminders } from '#store/slices/reminders';
import type { AppStore } from '#store/store';
import { ageArrivals } from '#transit/arrivals/ageing';
import type { Clock, Instant, Seconds } from '#transit/time/units';
import { raiseAlarm } from '../../platform/notifications';
import { keepAwake } from '../../platform/wake-lock';
import { notify } from '../../ui/notify';
import { closeSheets } from '../../ui/sheets';
import { dueAt, hasLeft, isWatched, repeated, sightingOf, timesBehind, type Sighting } from './rules';
import { alarmOf, tagOf, type Speaker } from './words';

const LOOK_EVERY: Seconds = 20;
/** How long a warning waits for an answer that may move it. */
const PATIENCE: Seconds = 3;
/** Later than this, the page was asleep, and its rider has had the notification. */
const ON_TIME: Seconds = 5;
/** It may be the only warning, and the rider may not be looking. */
const TOAST_MS = 60_000;
const BUZZ = [250, 150, 250];

interface Look {
  at: Instant;
  isAwaited: boolean;
  /** With no word from the gateway, its push is not likely to get through either. */
  hasFailed?: boolean;
  status?: Sighting['status'];
  behind?: Instant[];
}

export class Watch {
  private readonly looks = new Map<string, Look>();
  private letSleep?: () => void;

  constructor(
    private readonly store: AppStore,
    private readonly now: Clock,
    private readonly speaker: Speaker,
  ) {}

  tick(): void {
    for (const reminder of selectReminders(this.store.getState())) this.attend(reminder, this.now());
    // A screen that locks itself would silence a reminder that only this page can give.
    const isNeeded = selectReminders(this.store.getState()).some((one) => one.obstacle && isWatched(one, this.now()));
    if (!isNeeded) this.letSleep?.();
    this.letSleep = isNeeded ? (this.letSleep ?? keepAwake()) : undefined;
  }

  private attend(reminder: Reminder, now: Instant): void {
    const { reminderId, hold } = reminder;
    if (!isWatched(reminder, now)) return hasLeft(reminder, now) ? this.finish(reminder, now) : undefined;
    const last = this.looks.get(reminderId);
    if (hold?.at !== undefined && hold.at <= now && hold.tags?.[0] === tagOf(reminder)) {
      if (hasLeft(reminder, now)) return this.finish(reminder, now);
      if (now < dueAt(reminder) + ON_TIME) this.toast(reminder, 'due', now);
      return void this.store.dispatch(reminderRevised({ reminderId, isTold: true }));
    }
    const look = last && now < last.at + LOOK_EVERY ? last : this.look(reminder, now);
    if (look.isAwaited && now < look.at + PATIENCE) return;
    if (hasLeft(reminder, now)) this.finish(reminder, now);
    else if (look.status === 'cancelled' || now >= dueAt(reminder)) this.tell(reminder, look, now);
  }

  private look({ reminderId, stopCode, lineCode, lineDir, time }: Reminder, at: Instant): Look {
    const { dispatch, getState } = this.store;
    const look: Look = { at, isAwaited: true, behind: this.looks.get(reminderId)?.behind };
    this.looks.set(reminderId, look);
    const options = { subscribe: false, forceRefetch: true };
    void dispatch(api.endpoints.laterDepartures.initiate({ stopCode, lineCode, lineDir }, options)).then(
      ({ data, isSuccess }) => {
        Object.assign(look, { isAwaited: false, hasFailed: !isSuccess || packTroubleOf(data) === 'failed' });
        const reminder = selectReminders(getState()).find((one) => one.reminderId === reminderId);
        if (!isSuccess || reminder?.time !== time || reminder.isTold) return;
        const arrivals = ageArrivals(data.arrivals, this.now());
        const { status, ...seen } = sightingOf(reminder, arrivals, this.now(), look.behind);
        look.behind = timesBehind(seen, arrivals);
        // The pack knows of no delay, so a late vehicle is off its board too soon.
        look.status = status === 'missing' && packTroubleOf(data) && reminder.runId !== undefined ? 'due' : status;
        if (seen.time !== time || seen.runId !== reminder.runId) dispatch(reminderRevised({ reminderId, ...seen }));
      },
    );
    return look;
  }

  private tell(reminder: Reminder, { status = 'due', hasFailed, isAwaited }: Look, now: Instant): void {
    const { reminderId, hold } = reminder;
    const pushId = hold?.pushId;
    const alarm = alarmOf(reminder, status, now, this.speaker);
    this.store.dispatch(reminderRevised({ reminderId, isTold: true }));
    if (pushId === undefined) raiseAlarm(alarm, BUZZ);
    else if (now >= dueAt(reminder) + PATIENCE + ON_TIME) return;
    // Under the push's own tag, whichever comes second takes the other's place without a sound.
    else if (hasFailed ?? isAwaited) raiseAlarm({ ...alarm, tag: pushId, isQuietIfShown: true }, BUZZ);
    this.toast(reminder, status, now);
  }

  private toast(reminder: Reminder, status: Sighting['status'], now: Instant): void {
    const { title, body } = alarmOf(reminder, status, now, this.speaker);
    if (!reminder.hold) closeSheets();
    notify(`${title}. ${body}`, 'warning', { autoClose: TOAST_MS, closeOnClick: true });
  }

  private finish(reminder: Reminder, now: Instant): void {
    const { reminderId } = reminder;
    const next = repeated(reminder, now);
    this.looks.delete(reminderId);
    if (!next) return void this.store.dispatch(reminderExpired({ reminderId }));
    // The app may be opening at a tap on that very notification.
    const isTold = dueAt(next) <= now && reminder.hold?.tags?.includes(tagOf(next)) === true;
    this.store.dispatch(
      reminderRevised({ reminderId, time: next.time, runId: undefined, repeat: next.repeat, isTold }),
    );
  }
}
