import { MoonStar } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { LineSummary } from '#contracts/catalog';
import { linePath } from '#contracts/pages';
import { LineBadge } from './LineBadge';
import styles from './rows.module.css';

/** A line in a `CardList`. `alias` is the rider's name for it. */
export function LineLink({ line, alias = line.name }: { line: LineSummary; alias?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <li>
      <Link className={styles.row} to={linePath(line.lineCode)}>
        <LineBadge line={line} />{' '}
        <span className={styles.text}>
          {alias}
          {alias !== line.name && <span className={styles.detail}>{line.name}</span>}
        </span>
        {line.isNocturnal && <MoonStar size={16} role="img" aria-label={t('stop.night')} />}
      </Link>
    </li>
  );
}
