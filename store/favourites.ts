import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { pinSchema, stopFavouriteSchema } from '#contracts/stored';
import { applyChange, type FavouriteChange, type Favourites } from './favourite-changes';
import { listOf, type SliceFormat } from './persistence/format';

const initialState: Favourites = { stopFavs: [], pins: [] };

export const favouritesSlice = createSlice({
  name: 'favourites',
  initialState,
  reducers: {
    favouritesChanged: (state, { payload }: PayloadAction<FavouriteChange>) => applyChange(state, payload),
  },
  selectors: {
    selectStopFavourites: (state) => state.stopFavs,
    selectStopFavourite: (state, stopCode: string) => state.stopFavs.find((stop) => stop.stopCode === stopCode),
    selectPins: (state) => state.pins,
  },
});

export const favouritesFormat: SliceFormat<Favourites> = {
  name: favouritesSlice.name,
  upgrades: [],
  fields: { stopFavs: listOf(stopFavouriteSchema), pins: listOf(pinSchema) },
  isPrecious: true,
};

export const { favouritesChanged } = favouritesSlice.actions;
export const { selectStopFavourites, selectStopFavourite, selectPins } = favouritesSlice.selectors;
