import type { ReactNode } from 'react';
import styles from './LineBadge.module.css';

interface LineBadgeProps {
  /** A saved line may have no colours, and is then grey. */
  line: { lineNumber: string; color?: string; textColor?: string };
  size?: 'tiny' | 'small' | 'large';
}

export function LineBadge({ line, size = 'small' }: LineBadgeProps): ReactNode {
  return (
    <span
      className={styles[size === 'large' && line.lineNumber.length > 3 ? 'condensed' : size]}
      style={{ background: line.color, color: line.textColor }}
    >
      {line.lineNumber}
    </span>
  );
}
