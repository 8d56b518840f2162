import { DAY, weekdayOf, type Day, type Instant, type Seconds } from '#transit/time/units';
import { instantOnWall, localDay, utcOffset } from '#transit/time/zone';
import type { Reminder } from './model';

export const clockOf = (time: Instant, timeZone: string): Seconds => (time + utcOffset(time, timeZone)) % DAY;

/** The reminder as it stands for the first of its days on which its time comes after an instant. */
export function repeatedAfter(
  reminder: Reminder,
  { weekdays, clock }: Pick<NonNullable<Reminder['repeat']>, 'weekdays' | 'clock'>,
  after: Instant,
  timeZone: string,
): Reminder {
  const timeOn = (day: Day): Instant => instantOnWall(day, clock, timeZone);
  let day = localDay(after, timeZone);
  while (!weekdays.includes(weekdayOf(day) + 1) || timeOn(day) <= after) day++;
  const { lineCode, lineDir } = reminder.departure;
  const due = timeOn(day);
  return {
    ...reminder,
    departure: { lineCode, lineDir, time: due },
    repeat: { weekdays, clock, due },
    isSending: false,
  };
}
