import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { lineFavouriteSchema, pinSchema, placeFavouriteSchema, stopFavouriteSchema } from '#contracts/stored';
import { applyChange, NO_FAVOURITES, type FavouriteChange, type Favourites } from './favourite-changes';
import { listOf, type SliceFormat } from './persistence/format';

export const favouritesSlice = createSlice({
  name: 'favourites',
  initialState: NO_FAVOURITES,
  reducers: {
    favouritesChanged: (state, { payload }: PayloadAction<FavouriteChange>) => applyChange(state, payload),
  },
});

export const favouritesFormat: SliceFormat<Favourites> = {
  name: favouritesSlice.name,
  upgrades: [],
  fields: {
    stopFavs: listOf(stopFavouriteSchema),
    lineFavs: listOf(lineFavouriteSchema),
    placeFavs: listOf(placeFavouriteSchema),
    pins: listOf(pinSchema),
  },
  isPrecious: true,
};

export const { favouritesChanged } = favouritesSlice.actions;

/** Screens read favourites through this, and change them through `changeFavourites`. */
export const selectFavourites = (state: { favourites: Favourites }): Favourites => state.favourites;

export const changeFavourites =
  (change: FavouriteChange) =>
  (dispatch: (action: PayloadAction<FavouriteChange>) => void): void =>
    dispatch(favouritesChanged(change));
