import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { stopPath } from '#contracts/pages';
import { Card } from '../../ui/layout';
import { BoardPreview, useBoard } from '../board';
import { FavouriteStar, saveableStop } from '../favourites';
import { useCatalog } from '../search';
import styles from './home.module.css';

/** A stop with its next departures. `alias` is the rider's name for it. */
export function StopCard({
  stopCode,
  stopName,
  alias = stopName,
}: {
  stopCode: string;
  stopName: string;
  alias?: string;
}): ReactNode {
  const { t } = useTranslation();
  const board = useBoard(stopCode);
  const stop = useCatalog().stops?.byCode.get(stopCode);
  const code = stop?.postedCode ?? stopCode;
  const { content } = board;
  const isLive = content.state === 'shown' && content.rows.some(({ arrivals }) => arrivals[0].status === 'live');
  const details = alias === stopName ? [t('common.stopNumber', { code })] : [stop?.name ?? stopName, code];

  return (
    <Card className={styles.card} role="article" aria-label={alias}>
      <div className={styles.head}>
        <div className={styles.names}>
          <h3>
            <Link to={stopPath(stopCode)}>{alias}</Link>
          </h3>
          <p>{[...details, ...(isLive ? [t('board.live')] : [])].join(' · ')}</p>
        </div>
        <FavouriteStar target={stop ? saveableStop(stop) : { list: 'stopFavs', id: stopCode }} />
      </div>
      <BoardPreview stopCode={stopCode} {...board} />
    </Card>
  );
}
