import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { numberSchema } from '#contracts/stored';
import type { Seconds } from '#transit/time/units';
import { valueOf, type SliceFormat } from './persistence/format';

export interface ClockState {
  /** Added to the device's clock, it gives the gateway's. */
  offset: Seconds;
}

const initialState: ClockState = { offset: 0 };

export const clockSlice = createSlice({
  name: 'clock',
  initialState,
  reducers: {
    offsetMeasured(state, { payload }: PayloadAction<Seconds>) {
      state.offset = payload;
    },
  },
  selectors: { selectClockOffset: (state) => state.offset },
});

export const clockFormat: SliceFormat<ClockState> = {
  name: clockSlice.name,
  upgrades: [],
  fields: { offset: valueOf(numberSchema, 0) },
  isPrecious: false,
};

export const { offsetMeasured } = clockSlice.actions;
export const { selectClockOffset } = clockSlice.selectors;
