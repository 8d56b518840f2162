import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Mode } from '#contracts/common';
import { stopPath } from '#contracts/pages';
import type { StopFavourite } from '#contracts/stored';
import { prefixOf } from '#transit/catalog/find-again';
import { useCatalog } from '../../platform/useCatalog';
import { Card } from '../../ui/layout';
import { useModeName } from '../../ui/useModeName';
import { AlertMark } from '../alerts';
import { BoardPreview, useBoard, useBoards, type LiveBoard, type StopLiveBoard } from '../arrivals';
import { FavouriteStar, saveableStop } from '../favourites';
import { NearbyList, useAway, useStopsNear, type NearStop } from './nearby-stops';
import { RowMarks } from './RowMarks';
import styles from './StopCard.module.css';

const OFFERED_INSTEAD = 3;
const SHORT_WALK_METRES = 400;

interface CardProps {
  /** The rider's name for it. */
  alias?: string;
  /** How far the rider is from it. */
  metres?: number;
  /** Along the streets. */
  isWalked?: boolean;
}

interface BoardCardProps extends CardProps {
  board: LiveBoard & { stopCode: string };
  /** Those of the other stations in the same place. */
  others?: readonly StopLiveBoard[];
  stop: { name: string; postedCode?: string; mode?: Mode };
  star?: ReactNode;
}

/** A stop with its next departures. */
export function BoardCard({
  board,
  others = [],
  stop,
  alias = stop.name,
  metres,
  isWalked,
  star,
}: BoardCardProps): ReactNode {
  const { t } = useTranslation();
  const away = useAway();
  const modeName = useModeName();
  const { stopCode } = board;
  const { name, postedCode: code = stopCode, mode = 'bus' } = stop;
  const modes = new Set([mode, ...others.flatMap((other) => other.stop?.mode ?? [])]);
  const isLive = [board, ...others].some(
    ({ content }) => content.state === 'shown' && content.rows.some(({ arrivals }) => arrivals[0].status === 'live'),
  );
  const kind = mode === 'bus' ? [t('common.stopNumber', { code })] : Array.from(modes, modeName);
  const details = [
    ...(alias === name ? kind : [name, code]),
    ...(metres === undefined ? [] : [away(metres, isWalked)]),
    ...(isLive ? [t('board.live')] : []),
  ];

  return (
    <Card className={styles.card} role="article" aria-label={alias}>
      <div className={styles.head}>
        <div className={styles.names}>
          <h3>
            <Link to={stopPath(stopCode)}>{alias}</Link>
          </h3>
          <p>{details.join(' · ')}</p>
        </div>
        <AlertMark about={{ stop: { stopCode } }} />
        {star}
      </div>
      <BoardPreview
        {...board}
        others={others}
        markOf={({ arrivals }, own) => <RowMarks arrivals={arrivals} stopCode={own} />}
      />
    </Card>
  );
}

interface StopCardProps extends CardProps {
  stopCode: string;
  stopName: string;
  /** The other stations in the same place that it shows. */
  otherCodes: readonly string[];
  /** The code that it is saved under, where that is no longer its own. */
  savedCode?: string;
}

/** A card that fetches its own boards. */
export function StopCard({ stopCode, stopName: name, otherCodes, savedCode, ...rest }: StopCardProps): ReactNode {
  const board = useBoard(stopCode);
  const others = useBoards(otherCodes);
  const stop = useCatalog().stops?.byCode.get(stopCode);
  // The number of a saved stop that has gone may lead to another operator's.
  const isAnother = board.content.state === 'shown' && board.content.board.stopCode !== stopCode;
  return (
    <BoardCard
      {...rest}
      board={{ ...board, stopCode, content: isAnother ? { state: 'notFound' } : board.content }}
      others={others}
      stop={{ ...stop, name }}
      star={<FavouriteStar target={{ list: 'stopFavs', ...(stop && saveableStop(stop)), id: savedCode ?? stopCode }} />}
    />
  );
}

/** A saved stop that the timetable no longer has. It is kept, since it may come back after the roadworks. */
export function GoneCard({ saved }: { saved: StopFavourite }): ReactNode {
  const { t } = useTranslation();
  // The same operator's stops are the likeliest to have its lines.
  const isOther = ({ stopCode, metres }: NearStop): number =>
    Number(metres > SHORT_WALK_METRES || prefixOf(stopCode) !== prefixOf(saved.stopCode));
  const near = (useStopsNear(saved) ?? []).toSorted((a, b) => isOther(a) - isOther(b)).slice(0, OFFERED_INSTEAD);
  return (
    <Card role="article" aria-label={saved.name}>
      <div className={styles.head}>
        <div className={styles.names}>
          <h3>{saved.name}</h3>
          <p>{[saved.stopName ?? [], saved.stopCode].flat().join(' · ')}</p>
        </div>
        <FavouriteStar target={{ list: 'stopFavs', id: saved.stopCode }} />
      </div>
      <p className={styles.gone}>
        {t('stop.gone')} {near.length > 0 && t('stop.goneNearby')}
      </p>
      {near.length > 0 && <NearbyList stops={near} />}
    </Card>
  );
}
