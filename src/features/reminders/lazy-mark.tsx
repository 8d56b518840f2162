import type { ReactNode } from 'react';
import type { Arrival } from '#contracts/arrivals';
import { useAppSelector } from '#store/hooks';
import { selectReminders } from '#store/slices/reminders';
import { onDemand } from '../../ui/on-demand';

const Bell = onDemand(async () => (await import('./Bell')).Bell);

/** Marks a board's row that has a reminder. Only a rider who has one fetches its code. */
export function ReminderMark(row: { stopCode: string; arrivals: readonly Arrival[] }): ReactNode {
  const hasAny = useAppSelector((state) => selectReminders(state).length > 0);
  return hasAny && <Bell {...row} />;
}
