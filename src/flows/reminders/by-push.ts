// In a browser the gateway holds each reminder, and sends it by Web Push.
import type { PushTarget, ReminderRequest } from '#contracts/reminders';
import type { Hold, Obstacle, Reminder } from '#contracts/stored-reminder';
import { askForPush, askPushKey, cancelPush } from '#store/api/reminders';
import { holdForgotten, reminderHeld, reminderRevised, selectReleased, selectReminders } from '#store/slices/reminders';
import type { AppStore } from '#store/store';
import { MINUTE, toIso, type Clock, type Instant, type Seconds } from '#transit/time/units';
import { notificationPermission } from '../../platform/notifications';
import { pushObstacle, subscribe } from '../../platform/push';
import { hasLeft, untold } from './rules';

const TOO_MANY = 429;
const KEY_GOOD_FOR: Seconds = 10 * MINUTE;

/** Whoever has it can cancel the reminder, so it must not be guessed. */
const newId = (): string => crypto.randomUUID().replaceAll('-', '');

function requestOf(reminder: Reminder, subscription: PushTarget, lang: string): ReminderRequest {
  const { stopCode, runId, lineCode, lineDir, time, leadSeconds, purpose, repeat } = reminder;
  const departure = repeat ? { time: toIso(repeat.due), weekdays: repeat.weekdays } : { time: toIso(time), runId };
  return { subscription, stopCode, lineCode, lineDir, ...departure, leadSeconds, purpose, lang };
}

export class PushKeeper {
  private key?: { publicKey: string; canPush: boolean; at: Instant };
  /** Asking again would not mend these. */
  private readonly refused = new Set<string>();

  constructor(
    private readonly store: AppStore,
    private readonly now: Clock,
    private readonly lang: () => string,
  ) {}

  /** Subscribes if the rider has allowed notifications, and never asks. Undefined if the gateway cannot be reached. */
  async target(): Promise<PushTarget | Obstacle | undefined> {
    const missing = pushObstacle();
    if (missing) return missing;
    const permission = await notificationPermission();
    if (permission !== 'granted') return permission;
    if (!this.key || this.now() > this.key.at + KEY_GOOD_FOR) {
      const answer = await this.store.dispatch(askPushKey()).catch(() => undefined);
      if (!answer || 'refusal' in answer) return undefined;
      this.key = { ...answer.data, at: this.now() };
    }
    return this.key.canPush ? subscribe(this.key.publicKey).catch(() => 'unsupported' as const) : 'noPush';
  }

  /** Brings the gateway into line with the store, as far as the signal allows. */
  async settle(): Promise<void> {
    // First, since the gateway counts a subscription's reminders.
    await Promise.all(selectReleased(this.store.getState()).map((hold) => this.forget(hold)));
    const reminders = (): Reminder[] =>
      selectReminders(this.store.getState())
        .flatMap((one) => untold(one, this.now()) ?? [])
        .filter((one) => !hasLeft(one, this.now()));
    if (reminders().length === 0) return;
    const target = await this.target();
    await Promise.all(reminders().map((reminder) => this.hold(reminder, target)));
  }

  private async forget(hold: Hold): Promise<void> {
    const answer =
      hold.pushId === undefined ? {} : await this.store.dispatch(cancelPush(hold.pushId)).catch(() => undefined);
    if (answer && !('refusal' in answer && answer.refusal === TOO_MANY)) this.store.dispatch(holdForgotten(hold));
  }

  private async hold(reminder: Reminder, target: PushTarget | Obstacle | undefined): Promise<void> {
    const { reminderId, hold, obstacle } = reminder;
    const lang = this.lang();
    const isHeld = typeof target === 'object' && hold?.pushEndpoint === target.endpoint;
    if ((isHeld && hold.lang === lang) || this.refused.has(reminderId)) return;
    // A push service that fails to answer has not ended the subscription.
    if (hold && (target === undefined || target === 'unsupported')) return;
    const outcome = typeof target === 'object' ? await this.ask(reminder, target, lang) : (target ?? 'offline');
    // An action that is dispatched during time travel is lost.
    await this.store.timeTravel.present();
    if (typeof outcome === 'object') this.store.dispatch(reminderHeld({ reminderId, hold: outcome }));
    else if (!isHeld && outcome !== obstacle) this.store.dispatch(reminderHeld({ reminderId, obstacle: outcome }));
  }

  private async ask(reminder: Reminder, subscription: PushTarget, lang: string): Promise<Hold | Obstacle> {
    // Stored first. If the answer is lost, the next request replaces this one, and a cancel still reaches it.
    const id = reminder.asked?.pushId ?? newId();
    if (!reminder.asked)
      this.store.dispatch(reminderRevised({ reminderId: reminder.reminderId, asked: { pushId: id } }));
    const answer = await this.store
      .dispatch(askForPush({ ...requestOf(reminder, subscription, lang), id }))
      .catch(() => undefined);
    if (!answer) return 'offline';
    if ('data' in answer) return { pushId: answer.data.id, pushEndpoint: subscription.endpoint, lang };
    if (answer.refusal === TOO_MANY) return 'tooMany';
    this.refused.add(reminder.reminderId);
    return 'refused';
  }
}
