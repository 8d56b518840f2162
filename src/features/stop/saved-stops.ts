import { useEffect, useMemo } from 'react';
import type { StopFavourite } from '#contracts/stored';
import type { StopIdentity } from '#store/favourite-changes';
import { changeFavourites, selectFavourites } from '#store/favourites';
import { useAppDispatch, useAppSelector } from '#store/hooks';
import { findAgain } from '#transit/catalog/find-again';
import { useCatalog } from '../search';

const identityOf = ({ stopCode, stopName, lat, lng, towards }: StopIdentity): StopIdentity => ({
  stopCode,
  stopName,
  lat,
  lng,
  towards,
});

/** Keeps saved stops, and their pins, on the stops that they stand for when a timetable renumbers them. */
export function useRelocation(): void {
  const dispatch = useAppDispatch();
  const { stopFavs } = useAppSelector(selectFavourites);
  const byCode = useCatalog().stops?.byCode;
  useEffect(() => {
    const moves = stopFavs
      .flatMap((saved) => {
        const stop = byCode && findAgain(saved, byCode);
        return stop ? { from: identityOf(saved), to: identityOf({ ...stop, stopName: stop.name }) } : [];
      })
      .filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
    if (moves.length > 0) dispatch(changeFavourites({ list: 'stopFavs', type: 'relocate', moves }));
  }, [dispatch, stopFavs, byCode]);
}

export function useIsGone(saved: StopFavourite): boolean {
  const byCode = useCatalog().stops?.byCode;
  return useMemo(() => byCode !== undefined && !findAgain(saved, byCode), [saved, byCode]);
}
