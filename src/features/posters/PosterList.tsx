import { CircleCheck, CloudOff, Map as MapIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import styles from './posters.module.css';

export interface PosterCard {
  text: string;
  description: string;
  /** Absent until it has loaded, or if there is nothing to draw. */
  previewUrl?: string;
  linkUrl: string;
  isOffline: boolean;
}

/** Takes props only, so that it can be rendered anywhere. */
export function PosterList({ cards }: { cards: readonly PosterCard[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className={styles.cards}>
      {cards.map(({ text, description, previewUrl, linkUrl, isOffline }) => (
        <li key={linkUrl}>
          <Link className={styles.card} to={linkUrl}>
            <div className={styles.preview}>
              {previewUrl === undefined ? <MapIcon size={32} /> : <img src={previewUrl} alt="" />}
            </div>
            <h2>{text}</h2>
            <p>{description}</p>
            <p className={isOffline ? styles.offline : styles.availability}>
              {isOffline ? <CircleCheck size={16} /> : <CloudOff size={16} />}
              {t(isOffline ? 'posters.offline' : 'posters.onlineOnly')}
            </p>
          </Link>
        </li>
      ))}
    </ul>
  );
}
