import { useTranslation } from 'react-i18next';
import type { Reminder } from '#contracts/stored-reminder';
import { useAppSelector } from '#store/hooks';
import { selectReminders } from '#store/slices/reminders';
import { dueAt, untold } from '../../flows/reminders/rules';
import { formatList, formatWeekday } from '../../i18n/format';
import { useWords } from '../../ui/useWords';
import { isFor, type Chance } from './chances';

/** What a button is about. */
export interface Subject {
  /** The first that is far enough off is offered first. */
  chances: readonly Chance[];
  /** A saved trip's. Its reminders may repeat, and end with it. */
  tripId?: string;
}

/** 5 January 1970 was a Monday. */
export const weekdayName = (weekday: number, locale: string, length: 'short' | 'long'): string =>
  formatWeekday(weekday + 3, locale, length);

/** Those still to be given, the soonest first: all of them, or a subject's. */
export function useReminders(subject?: Subject): Reminder[] {
  const isOwn = (reminder: Reminder): boolean =>
    !subject ||
    (subject.tripId !== undefined && reminder.tripId === subject.tripId) ||
    subject.chances.some((chance) => isFor(reminder, chance));
  return useAppSelector(selectReminders)
    .flatMap((reminder) => (reminder.purpose === 'alight' ? [] : (untold(reminder, reminder.time) ?? [])))
    .filter(isOwn)
    .sort((a, b) => dueAt(a) - dueAt(b));
}

/** Says when a reminder is given, as "08:05" or "08:05 · Mon and Tue". */
export function useWhen(): (reminder: Reminder) => string {
  const { i18n } = useTranslation();
  const words = useWords();
  return (reminder) => {
    const { repeat, time, leadSeconds, timeZone } = reminder;
    const at = (repeat?.due ?? time) - leadSeconds;
    const names = repeat?.weekdays.map((weekday) => weekdayName(weekday, i18n.language, 'short'));
    const isSpan =
      repeat &&
      repeat.weekdays.length > 2 &&
      Math.max(...repeat.weekdays) - Math.min(...repeat.weekdays) < repeat.weekdays.length;
    const days = names && (isSpan ? `${names[0]}–${names[names.length - 1]}` : formatList(names, i18n.language));
    return [words.clock(at, timeZone), days ?? words.otherDay(at)].filter(Boolean).join(' · ');
  };
}
