import type { ReactNode } from 'react';
import type { LineBadge as Badge } from '#contracts/common';
import styles from './LineBadge.module.css';

export function LineBadge({ line, size = 'small' }: { line: Badge; size?: 'small' | 'large' }): ReactNode {
  return (
    <span
      className={styles[size === 'large' && line.lineNumber.length > 3 ? 'condensed' : size]}
      style={{ background: line.color, color: line.textColor }}
    >
      {line.lineNumber}
    </span>
  );
}
