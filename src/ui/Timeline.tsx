import type { CSSProperties, ReactNode } from 'react';
import { Card } from './layout';
import styles from './Timeline.module.css';

/** A run's stops along a track in its line's colour. */
export function Timeline({ color, label, children }: { color: string; label: string; children: ReactNode }): ReactNode {
  return (
    <Card className={styles.timeline} style={{ '--line': color } as CSSProperties}>
      <ol aria-label={label}>{children}</ol>
    </Card>
  );
}

interface TimelineStopProps {
  name: ReactNode;
  detail?: string;
  time: ReactNode;
  /** `here` is where the vehicle is, and `own` a stop of the rider's. */
  standing?: 'passed' | 'here' | 'own';
  onClick?: () => void;
}

export function TimelineStop({ name, detail, time, standing, onClick }: TimelineStopProps): ReactNode {
  const Row = onClick ? 'button' : 'div';
  return (
    <li aria-current={standing === 'here' ? 'location' : undefined}>
      <Row className={styles.stop} data-standing={standing} {...(onClick && { type: 'button', onClick })}>
        <span className={styles.name}>
          {name} {detail !== undefined && <span className={styles.detail}>{detail}</span>}
        </span>{' '}
        <span className={styles.time}>{time}</span>
      </Row>
    </li>
  );
}
