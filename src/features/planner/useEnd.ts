import { useTranslation } from 'react-i18next';
import type { Point } from '#contracts/common';
import type { Place } from '#contracts/edition';
import { selectFavourites } from '#store/favourites/slice';
import { useAppSelector } from '#store/hooks';
import { pointPlaceId } from '#transit/catalog/place-ids';
import { useKeptStreets } from '../../offline/useStreets';
import { problemOf, useDeviceLocation, type LocationProblem } from '../../platform/location';
import { usePlace } from '../search';
import { HERE } from './address';

/** One end of a trip. */
export interface End {
  /** Empty while nothing is chosen. */
  name: string;
  /** An id that means the same to anyone; absent until that is known. */
  placeId?: string;
  point?: Point;
  place?: Place;
  problem?: LocationProblem;
}

/** What stands for an end in an address, which must never hold the rider's own position. */
export const addressOf = (id: string, { placeId = id }: End): string => (id === HERE ? HERE : placeId);

/** Nor must a saved trip. */
export const savedEndOf = (id: string, { place }: End): Place | typeof HERE | undefined => (id === HERE ? HERE : place);

/** The rider is asked for their location only if `isNeeded`. The streets around the end are kept. */
export function useEnd(id: string, side: 'from' | 'to', isNeeded = false): End {
  const end = useLookedUpEnd(id, side, isNeeded);
  useKeptStreets(end.point);
  return end;
}

function useLookedUpEnd(id: string, side: 'from' | 'to', isNeeded: boolean): End {
  const { t } = useTranslation();
  const location = useDeviceLocation(id === HERE && isNeeded ? 'ask' : 'onRequest');
  const { place, state } = usePlace(id === HERE ? '' : id);
  const favourite = useAppSelector(selectFavourites).placeFavs.find(({ placeId }) => placeId === id);

  if (id === '') return { name: '' };
  if (id === HERE) {
    const point = location.state === 'found' ? location.point : undefined;
    const placeId = point && pointPlaceId(point, t(side === 'from' ? 'planner.startPoint' : 'planner.endPoint'));
    return { name: t('map.myLocation'), placeId, point, problem: problemOf(location) };
  }
  const name = favourite?.favName ?? place?.mainText ?? (state === 'unknown' ? t('planner.unknownPlace') : '…');
  // A saved place keeps its position, for when its stop is gone from the timetable.
  const { lat, lng } = (state === 'unknown' ? favourite : undefined) ?? {};
  const placeId = lat === undefined || lng === undefined ? id : pointPlaceId({ lat, lng }, name);
  return { name, placeId, point: place, place };
}
