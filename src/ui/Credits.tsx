import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Credit } from '#contracts/edition';
import styles from './Credits.module.css';

export function Credits({ credits }: { credits: readonly Credit[] }): ReactNode {
  const { t } = useTranslation();
  if (credits.length === 0) return null;
  return (
    <div>
      <p>{t('settings.data')}</p>
      <ul className={styles.credits}>
        {credits.map(({ name, url, licence }, index) => (
          <li key={index}>
            {url === undefined ? (
              name
            ) : (
              <a href={url} target="_blank" rel="noreferrer">
                {name}
              </a>
            )}
            {licence !== undefined && (
              <>
                {' '}
                <span>({licence})</span>
              </>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
