import { nanoid, type Dispatch } from '@reduxjs/toolkit';
import { changesQueued } from './account';
import { LIST_NAMES, type FavouriteChange, type Favourites } from './changes';
import { favouritesRemoved, selectFavourites, type FavouritesState } from './slice';

/** Pins are not counted: they go along with the rest, and are not worth a question. */
export const countOf = ({ stopFavs, lineFavs, placeFavs, tripFavs }: Favourites): number =>
  stopFavs.length + lineFavs.length + placeFavs.length + tripFavs.length;

/** How the favourites from before signing in stand to the account's. The rider decides about a `rival` set. */
export function selectDeviceCase(state: FavouritesState): 'unknown' | 'empty' | 'alone' | 'rival' | 'queued' {
  const { favourites, account } = state;
  if (!account.confirmed) return 'unknown';
  if (account.queue.some((queued) => queued.isFromDevice)) return 'queued';
  if (LIST_NAMES.every((list) => favourites[list].length === 0)) return 'empty';
  const mustAsk = account.mustAskToUpload === true || countOf(selectFavourites(state)) > 0;
  return countOf(favourites) > 0 && mustAsk ? 'rival' : 'alone';
}

export function queueDeviceFavourites(dispatch: Dispatch, getState: () => FavouritesState): void {
  const { favourites } = getState();
  const merges = LIST_NAMES.filter((list) => favourites[list].length > 0).map(
    (list) => ({ list, type: 'merge', items: favourites[list] }) as FavouriteChange,
  );
  dispatch(changesQueued(merges.map((change) => ({ id: nanoid(), change, isFromDevice: true }))));
}

export function discardDeviceFavourites(dispatch: Dispatch, getState: () => FavouritesState): void {
  dispatch(favouritesRemoved(getState().favourites));
}
