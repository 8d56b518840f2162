import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { localeSchema } from '#contracts/stored';
import { valueOf, type SliceFormat } from './persistence/format';

interface Preferences {
  /** Null until the rider chooses. */
  selectedLocale: string | null;
}

const initialState: Preferences = { selectedLocale: null };

export const preferencesSlice = createSlice({
  name: 'preferences',
  initialState,
  reducers: {
    localeSelected(state, { payload }: PayloadAction<string>) {
      state.selectedLocale = payload;
    },
  },
  selectors: { selectLocale: (state) => state.selectedLocale },
});

export const preferencesFormat: SliceFormat<Preferences> = {
  name: preferencesSlice.name,
  upgrades: [],
  fields: { selectedLocale: valueOf(localeSchema, null) },
  isPrecious: true,
};

export const { localeSelected } = preferencesSlice.actions;
export const { selectLocale } = preferencesSlice.selectors;
