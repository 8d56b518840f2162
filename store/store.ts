import {
  combineReducers,
  configureStore,
  type EnhancedStore,
  type StateFromReducersMapObject,
  type ThunkDispatch,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { FLUSH, PERSIST } from 'redux-persist';
import { api } from './api';
import { clientFormat, clientSlice } from './client';
import { clockFormat, clockSlice } from './clock';
import type { Environment } from './environment';
import { favouritesFormat, favouritesSlice } from './favourites';
import { createPersistence } from './persistence/persistence';
import { preferencesFormat, preferencesSlice } from './preferences';
import { recentsFormat, recentsSlice } from './recents';
import { storageHealthSlice } from './storage-health';
import { usageFormat, usageSlice } from './usage';

const reducers = {
  [api.reducerPath]: api.reducer,
  client: clientSlice.reducer,
  clock: clockSlice.reducer,
  favourites: favouritesSlice.reducer,
  preferences: preferencesSlice.reducer,
  recents: recentsSlice.reducer,
  storageHealth: storageHealthSlice.reducer,
  usage: usageSlice.reducer,
};

export type RootState = StateFromReducersMapObject<typeof reducers>;
export type AppDispatch = ThunkDispatch<RootState, Environment, UnknownAction>;
export type AppStore = Omit<EnhancedStore<RootState>, 'dispatch'> & { dispatch: AppDispatch };

/** The store, once what the device had stored is in it. */
export async function openStore(environment: Environment): Promise<AppStore> {
  const { persist, middleware, start } = createPersistence(environment);
  const store = configureStore({
    reducer: combineReducers({
      ...reducers,
      client: persist(clientFormat, reducers.client),
      usage: persist(usageFormat, reducers.usage),
      clock: persist(clockFormat, reducers.clock),
      favourites: persist(favouritesFormat, reducers.favourites),
      preferences: persist(preferencesFormat, reducers.preferences),
      recents: persist(recentsFormat, reducers.recents),
    }),
    middleware: (defaults) =>
      defaults({
        thunk: { extraArgument: environment },
        serializableCheck: { ignoredActions: [PERSIST, FLUSH] },
      }).concat(api.middleware, middleware),
  });
  await start(store);
  return store;
}
