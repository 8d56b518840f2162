import type { StateFromReducersMapObject } from '@reduxjs/toolkit';
import { api } from './api';
import { accountSlice } from './favourites/account';
import { favouritesSlice } from './favourites/slice';
import { storageHealthSlice } from './persistence/storage-health';
import { adsSlice } from './slices/ads';
import { cardSlice } from './slices/card';
import { clientSlice } from './slices/client';
import { clockSlice } from './slices/clock';
import { connectionSlice } from './slices/connection';
import { consentSlice } from './slices/consent';
import { offlineSlice, readinessSlice } from './slices/offline';
import { plannerSlice } from './slices/planner';
import { preferencesSlice } from './slices/preferences';
import { premiumSlice } from './slices/premium';
import { recentsSlice } from './slices/recents';
import { remindersSlice } from './slices/reminders';
import { rideSlice } from './slices/ride';
import { traceSlice } from './slices/trace';
import { tripSlice } from './slices/trip';
import { usageSlice } from './slices/usage';

/** With no persistence, as a replay needs them. */
export const reducers = {
  ads: adsSlice.reducer,
  [api.reducerPath]: api.reducer,
  card: cardSlice.reducer,
  client: clientSlice.reducer,
  clock: clockSlice.reducer,
  connection: connectionSlice.reducer,
  consent: consentSlice.reducer,
  favourites: favouritesSlice.reducer,
  offline: offlineSlice.reducer,
  planner: plannerSlice.reducer,
  preferences: preferencesSlice.reducer,
  premium: premiumSlice.reducer,
  readiness: readinessSlice.reducer,
  recents: recentsSlice.reducer,
  reminders: remindersSlice.reducer,
  ride: rideSlice.reducer,
  storageHealth: storageHealthSlice.reducer,
  trace: traceSlice.reducer,
  trip: tripSlice.reducer,
  usage: usageSlice.reducer,
  account: accountSlice.reducer,
};

export type RootState = StateFromReducersMapObject<typeof reducers>;
