import type { TFunction } from 'i18next';
import { followPath, stopPath } from '#contracts/pages';
import type { Reminder } from '#contracts/stored-reminder';
import { MINUTE, toIso, type Instant } from '#transit/time/units';
import type { Alarm } from '../../platform/notifications';
import type { Sighting } from './rules';

export interface Speaker {
  t: TFunction;
  clock: (time: Instant, timeZone: string) => string;
}

export const runPath = (reminder: Reminder): string =>
  followPath(reminder.stopCode, { ...reminder, time: toIso(reminder.time) });

/** Each day's has its own, so that setting tomorrow's leaves today's alone. */
export const tagOf = ({ reminderId, repeat }: Reminder): string => `reminder-${reminderId}-${repeat?.due ?? 0}`;

/** What is said at the instant `at`, in the words of the gateway's pushes. */
export function alarmOf(reminder: Reminder, status: Sighting['status'], at: Instant, { t, clock }: Speaker): Alarm {
  const line = `${reminder.lineNumber} → ${reminder.destination}`;
  const where = { time: clock(reminder.time, reminder.timeZone), stop: reminder.stopName };
  const tag = tagOf(reminder);
  if (status !== 'due') {
    const title = t(`reminderAlarm.${status}`, { line });
    return { tag, title, body: t('reminderAlarm.wasDue', where), url: stopPath(reminder.stopCode) };
  }
  const minutes = Math.round((reminder.time - at) / MINUTE);
  const kind = reminder.purpose === 'walk' ? 'walk' : minutes > 0 ? 'leavesIn' : 'leavesNow';
  return {
    tag,
    title: t(`reminderAlarm.${kind}`, { line, minutes }),
    body: t('reminderAlarm.leaves', where),
    url: runPath(reminder),
  };
}
