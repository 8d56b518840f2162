import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import {
  flagSchema,
  longestWalkSchema,
  paceSchema,
  preferenceSchema,
  PREFERENCES,
  TRAVEL_MODES,
} from '#contracts/stored';
import { defaultsOf, listOf, valueOf, type SliceFormat } from '../persistence/format';
import { riderLeft } from './rider';

export { longestWalkSchema, paceSchema, preferenceSchema, PREFERENCES, TRAVEL_MODES };

export type TravelMode = (typeof TRAVEL_MODES)[number];
export type Preference = (typeof PREFERENCES)[number];

export interface TravelOptions {
  avoidedModes: TravelMode[];
  stepFree: boolean;
  /** Null is for getting there soonest. */
  preference: Preference | null;
  /** Null leaves these two to the planner, whose choice depends on `stepFree`. */
  walkKmPerHour: number | null;
  longestWalkMeters: number | null;
}

/** As the planner's addresses carry them. */
export const optionsQueryOf = (options: TravelOptions): Record<string, string | undefined> => ({
  avoid: options.avoidedModes.join() || undefined,
  stepFree: options.stepFree ? '1' : undefined,
  prefer: options.preference ?? undefined,
  pace: options.walkKmPerHour?.toString(),
  walk: options.longestWalkMeters?.toString(),
});

/** The ends are place ids. */
const recentTripSchema = z.looseObject({ from: z.string(), to: z.string() });
export type RecentTrip = z.infer<typeof recentTripSchema>;

interface PlannerState extends TravelOptions {
  /** The most recent is last. */
  recentTrips: RecentTrip[];
}

const REMEMBERED = 6;

export const plannerFormat: SliceFormat<PlannerState> = {
  name: 'planner',
  upgrades: [],
  fields: {
    avoidedModes: listOf(z.literal(TRAVEL_MODES)),
    stepFree: valueOf(flagSchema, false),
    preference: valueOf(preferenceSchema, null),
    walkKmPerHour: valueOf(paceSchema, null),
    longestWalkMeters: valueOf(longestWalkSchema, null),
    recentTrips: listOf(recentTripSchema),
  },
  isPrecious: true,
};

export const plannerSlice = createSlice({
  name: 'planner',
  initialState: defaultsOf(plannerFormat),
  reducers: {
    travelOptionsChanged: (state, { payload }: PayloadAction<Partial<TravelOptions>>) => ({ ...state, ...payload }),
    tripPlanned(state, { payload }: PayloadAction<RecentTrip>) {
      const others = state.recentTrips.filter(({ from, to }) => from !== payload.from || to !== payload.to);
      state.recentTrips = [...others, payload].slice(-REMEMBERED);
    },
    recentTripsCleared(state) {
      state.recentTrips = [];
    },
  },
  extraReducers(builder) {
    builder.addCase(riderLeft, (state) => ({ ...state, recentTrips: [] }));
  },
  selectors: {
    selectTravelOptions: (state): TravelOptions => state,
    selectRecentTrips: (state) => state.recentTrips,
  },
});

export const { travelOptionsChanged, tripPlanned, recentTripsCleared } = plannerSlice.actions;
export const { selectTravelOptions, selectRecentTrips } = plannerSlice.selectors;
