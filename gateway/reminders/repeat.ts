import type { Instant } from '#transit/time/units';
import { nextWeekly } from '#transit/time/weekly';
import type { Reminder } from './model';

/** The reminder as it stands for the first of its days on which its time comes after an instant. */
export function repeatedAfter(
  reminder: Reminder,
  { weekdays, clock }: Pick<NonNullable<Reminder['repeat']>, 'weekdays' | 'clock'>,
  after: Instant,
  timeZone: string,
): Reminder {
  const { lineCode, lineDir } = reminder.departure;
  const due = nextWeekly({ weekdays, clock }, after, timeZone);
  return {
    ...reminder,
    departure: { lineCode, lineDir, time: due },
    repeat: { weekdays, clock, due },
    isSending: false,
  };
}
