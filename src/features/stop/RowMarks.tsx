import type { ReactNode } from 'react';
import type { Arrival } from '#contracts/arrivals';
import { AlertMark } from '../alerts';
import { ReminderMark } from '../reminders';

export function RowMarks({ stopCode, arrivals }: { stopCode: string; arrivals: Arrival[] }): ReactNode {
  return (
    <>
      <AlertMark about={{ row: arrivals, stopCode }} />
      <ReminderMark stopCode={stopCode} arrivals={arrivals} />
    </>
  );
}
