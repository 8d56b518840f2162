import {
  combineReducers,
  configureStore,
  type EnhancedStore,
  type ThunkDispatch,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { FLUSH, PERSIST } from 'redux-persist';
import { api } from './api';
import { createAnswerStorage, evictingQueries } from './api/stored-answers';
import type { Environment } from './environment';
import { accountFormat } from './favourites/account';
import { favouritesFormat } from './favourites/slice';
import { createListeners, type Listen } from './listeners';
import { createPersistence } from './persistence/persistence';
import { clearingTab } from './sign-out';
import { adsFormat } from './slices/ads';
import { cardFormat } from './slices/card';
import { clientFormat } from './slices/client';
import { clockFormat } from './slices/clock';
import { consentFormat } from './slices/consent';
import { offlineFormat } from './slices/offline';
import { plannerFormat } from './slices/planner';
import { preferencesFormat } from './slices/preferences';
import { premiumFormat } from './slices/premium';
import { recentsFormat } from './slices/recents';
import { remindersFormat } from './slices/reminders';
import { rideFormat } from './slices/ride';
import { usageFormat } from './slices/usage';
import { reducers, type RootState } from './state';
import { ACTIONS_KEPT, recordingIn, type Journal } from './trace/journal';
import { importable, TimeTravel } from './trace/time-travel';

export type AppDispatch = ThunkDispatch<RootState, Environment, UnknownAction>;
export type AppStore = Omit<EnhancedStore<RootState>, 'dispatch'> & {
  dispatch: AppDispatch;
  listen: Listen;
  timeTravel: TimeTravel;
  journal: Journal;
};

/** The store, once what the device had stored is in it. */
export async function openStore(given: Environment): Promise<AppStore> {
  const journal: Journal = [];
  const timeTravel = new TimeTravel();
  const listeners = createListeners();
  const environment = timeTravel.guard({ ...given, storage: evictingQueries(given) });
  const answers = createAnswerStorage(timeTravel.guard(given));
  const { persist, middleware: saving, start } = createPersistence(environment);
  const store = configureStore({
    reducer: importable(
      combineReducers({
        ...reducers,
        ads: persist(adsFormat, reducers.ads),
        consent: persist(consentFormat, reducers.consent),
        premium: persist(premiumFormat, reducers.premium),
        card: persist(cardFormat, reducers.card),
        client: persist(clientFormat, reducers.client),
        usage: persist(usageFormat, reducers.usage),
        clock: persist(clockFormat, reducers.clock),
        favourites: persist(favouritesFormat, reducers.favourites),
        offline: persist(offlineFormat, reducers.offline),
        planner: persist(plannerFormat, reducers.planner),
        preferences: persist(preferencesFormat, reducers.preferences),
        recents: persist(recentsFormat, reducers.recents),
        reminders: persist(remindersFormat, reducers.reminders),
        ride: persist(rideFormat, reducers.ride),
        // Last, here and in the state's `reducers`: it is saved and adopted when the rest of a rider who has left is already gone.
        account: persist(accountFormat, reducers.account),
      }),
    ),
    devTools: { name: 'Ya Llega', maxAge: ACTIONS_KEPT },
    middleware: (defaults) =>
      defaults({
        thunk: { extraArgument: environment },
        serializableCheck: { ignoredActions: [PERSIST, FLUSH] },
      }).concat(
        api.middleware,
        clearingTab,
        answers.middleware,
        saving,
        timeTravel.middleware,
        recordingIn(journal, given.now),
        listeners.middleware,
      ),
  });
  await start(store);
  store.dispatch(answers.restore());
  timeTravel.start(store);
  // A trace starts with what the device had stored already in its state.
  journal.length = 0;
  return Object.assign(store, { listen: listeners.listen, timeTravel, journal });
}
