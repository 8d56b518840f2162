import type { ReactNode } from 'react';
import { toIsoDate } from '#transit/time/units';
import { useToday } from '../platform/time';
import styles from './ActionBar.module.css';

export function FestiveHat(): ReactNode {
  const date = toIsoDate(useToday()).slice(5);
  if (date < '12-15' && date > '01-06') return null;
  return (
    <svg className={styles.hat} viewBox="0 0 24 24" aria-hidden data-testid="festive-hat">
      <path d="M4 17C5 9 9 3 14 3c4 0 6 4 7 8l-2 1c-1-2-2-3-3-3 1 3 2 5 2 8z" fill="#d7263d" />
      <g fill="#fff" stroke="#b9c0cc" strokeWidth=".8">
        <rect x="2" y="16" width="18" height="5.5" rx="2.75" />
        <circle cx="20.6" cy="12.4" r="2.4" />
      </g>
    </svg>
  );
}
