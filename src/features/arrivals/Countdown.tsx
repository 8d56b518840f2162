import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Arrival } from '#contracts/arrivals';
import styles from './Countdown.module.css';
import { dueOf, type Wording } from './wording';

export function Countdown({
  arrival,
  wording,
  size,
}: {
  arrival: Arrival;
  wording: Wording;
  size: 'small' | 'large';
}): ReactNode {
  const { t } = wording;
  const { status, approximate } = arrival;
  if (status === 'cancelled') {
    return (
      <span className={styles[size]} data-status={status}>
        {t(arrival.skipsStop ? 'board.skipsStop' : 'board.cancelled')}
      </span>
    );
  }
  const due = dueOf(arrival, wording);
  return (
    <span className={styles[size]} data-status={status} data-kind={due.kind}>
      {status === 'live' && <Radio />}
      {due.kind === 'clock' && due.isTomorrow && <span className={styles.unit}>{t('board.tomorrow')}</span>}
      {approximate && <span className={styles.approximate}>≈</span>}
      {due.kind === 'minutes' ? due.minutes : due.kind === 'clock' ? due.time : t('board.now')}
      {due.kind === 'minutes' && <span className={styles.unit}>{t('board.minutes')}</span>}
    </span>
  );
}
