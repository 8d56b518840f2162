import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Arrival } from '#contracts/arrivals';
import { chanceOfArrival } from './chances';
import styles from './reminders.module.css';
import { useReminders } from './useReminders';

export function Bell({ stopCode, arrivals }: { stopCode: string; arrivals: readonly Arrival[] }): ReactNode {
  const { t } = useTranslation();
  const own = useReminders({
    chances: arrivals.map((arrival) => chanceOfArrival({ stopCode, stopName: '' }, arrival)),
  });
  return (
    own.length > 0 && (
      <span className={styles.bell} role="img" aria-label={t('reminders.marked')}>
        <BellRing size={12} strokeWidth={2.4} />
      </span>
    )
  );
}
