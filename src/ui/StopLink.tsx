import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { LineBadge as Badge, Mode } from '#contracts/common';
import { stopPath } from '#contracts/pages';
import { LineBadge } from './LineBadge';
import { MODE_ICONS } from './mode-icons';
import { useModeName } from './useModeName';
import styles from './StopLink.module.css';

const MOST_BADGES = 12;

interface StopLinkProps {
  stopCode: string;
  name: string;
  details: readonly string[];
  mode?: Mode;
  lines: readonly Badge[];
}

/** A stop in a `CardList`. */
export function StopLink({ stopCode, name, details, mode, lines }: StopLinkProps): ReactNode {
  const modeName = useModeName();
  const Icon = mode ? MODE_ICONS[mode] : MapPin;
  return (
    <li>
      <Link className={styles.link} to={stopPath(stopCode)}>
        <span className={styles.mode}>
          <Icon size={20} role={mode && 'img'} aria-label={mode && modeName(mode)} aria-hidden={!mode} />
        </span>
        <span className={styles.text}>
          <span className={styles.name}>{name}</span>
          {details.map((detail) => (
            <span key={detail} className={styles.detail}>
              {detail}
            </span>
          ))}
          {lines.length > 0 && (
            <span className={styles.lines}>
              {lines.slice(0, MOST_BADGES).map((line) => (
                <LineBadge key={line.lineCode} line={line} />
              ))}
              {lines.length > MOST_BADGES && <span className={styles.detail}>+{lines.length - MOST_BADGES}</span>}
            </span>
          )}
        </span>
      </Link>
    </li>
  );
}
