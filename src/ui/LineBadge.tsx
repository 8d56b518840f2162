import type { ReactNode } from 'react';
import styles from './LineBadge.module.css';

interface LineBadgeProps {
  /** A saved line may have no colours, and is then grey. */
  line: { lineNumber: string; color?: string; textColor?: string };
  size?: 'tiny' | 'small' | 'large';
  /** Laid over its corner, so that nothing moves when it comes. */
  mark?: ReactNode;
}

export function LineBadge({ line, size = 'small', mark }: LineBadgeProps): ReactNode {
  return (
    <span
      className={styles[size === 'large' && line.lineNumber.length > 3 ? 'condensed' : size]}
      style={{ background: line.color, color: line.textColor }}
    >
      {line.lineNumber}
      {mark && <span className={styles.mark}>{mark}</span>}
    </span>
  );
}
