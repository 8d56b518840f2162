import { useTranslation } from 'react-i18next';
import type { Point } from '#contracts/common';
import { LineBadge } from '../../ui/LineBadge';
import { agoText } from '../arrivals';
import type { MapMarker } from '../map';
import { findFollowed, useVehicles, type FollowedRun } from '../vehicles';
import styles from './ride.module.css';

interface Followed extends FollowedRun {
  lineCode: string;
  lineNumber: string;
  color: string;
  textColor: string;
  /** Where it is next due. */
  next?: Point & { stopCode: string; name: string };
  /** Said at that stop, in place of "Next" and its name. */
  dueText?: string;
  /** The position of a rider who is on board. */
  carried?: Point;
}

/**
 * The followed vehicle on a map: where its rider is, or else where it was reported. With neither, no position is
 * made up: the mark stands at the stop where it is next due, and says so.
 */
export function useVehicleMark(followed: Followed): MapMarker | undefined {
  const { t } = useTranslation();
  const { next, carried } = followed;
  const reported = findFollowed(useVehicles(followed.lineCode).vehicles, followed);
  const place = carried ?? reported ?? next;
  if (!place) return undefined;
  const ago = reported && agoText(reported.ageSeconds, t);
  const report = reported?.isLive ? `${t('board.live')} · ${ago}` : ago && t('board.lastKnown', { ago });
  return {
    kind: 'vehicle',
    lat: place.lat,
    lng: place.lng,
    label: carried
      ? t('ride.youAreHere')
      : (report ?? followed.dueText ?? t('ride.nextStop', { stop: next?.name ?? '' })),
    emblem: (
      <span className={place === next ? styles.dueMark : styles.vehicleMark}>
        <LineBadge line={followed} />
      </span>
    ),
  };
}
