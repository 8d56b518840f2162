import i18next from 'i18next';
import type { EditionConfig } from '#contracts/edition';
import { selectFavourites } from '#store/favourites/slice';
import { changeOf } from '#store/listeners';
import { selectClockOffset } from '#store/slices/clock';
import { selectIsOffline } from '#store/slices/connection';
import { selectLocale } from '#store/slices/preferences';
import { reminderCancelled, selectReleased, selectReminders } from '#store/slices/reminders';
import { selectRide } from '#store/slices/ride';
import type { RootState } from '#store/state';
import type { AppStore } from '#store/store';
import type { Clock } from '#transit/time/units';
import { localeAmong } from '../i18n';
import { formatClock } from '../i18n/format';
import { hasHost } from '../platform/bridge';
import { PushKeeper } from './reminders/by-push';
import { WrapperKeeper } from './reminders/by-wrapper';
import { Watch } from './reminders/watch';
import type { Speaker } from './reminders/words';
import { takingTurns } from './ride/turns';

const TICK_MS = 1000;
/** What could not be handed over or cancelled is tried again this often. */
const RETRY_TICKS = 30;

/** Runs one call at a time. Those that come meanwhile make one more. */
function oneAtATime(run: () => Promise<void>): () => void {
  let isRunning = false;
  let isWanted = false;
  return function call() {
    isWanted = isRunning;
    if (isRunning) return;
    isRunning = true;
    void run()
      .catch(() => undefined)
      .then(() => {
        isRunning = false;
        if (isWanted) call();
      });
  };
}

/** Cancels those of a saved trip or a ride that has gone, on this device or another. */
function cancelOrphans({ dispatch, getState }: AppStore): void {
  // A device's own trips are hidden, not gone, while a rider who has signed in decides about them.
  const trips = [...selectFavourites(getState()).tripFavs, ...getState().favourites.tripFavs];
  for (const { reminderId, tripId, purpose } of selectReminders(getState())) {
    const isOrphan =
      purpose === 'alight'
        ? !selectRide(getState())
        : tripId !== undefined && !trips.some((trip) => trip.tripId === tripId);
    if (isOrphan) dispatch(reminderCancelled({ reminderId }));
  }
}

/** Hands the stored reminders to the gateway or the wrapper, takes cancelled ones back, and watches them meanwhile. */
export function startReminders(store: AppStore, edition: EditionConfig): null {
  const { getState, listen, timeTravel } = store;
  const now: Clock = () => Date.now() / 1000 + selectClockOffset(getState());
  const lang = (): string => localeAmong(edition.languages, selectLocale(getState()));
  const speaker: Speaker = { t: i18next.t, clock: (time, timeZone) => formatClock(time, { ...edition, timeZone }) };
  const pushes = new PushKeeper(store, now, lang);
  const wrapper = new WrapperKeeper(store, now, speaker);
  const watch = new Watch(store, now, speaker);
  const isOwnTurn = takingTurns('yallega:reminders');
  const mayAct = (): boolean => isOwnTurn() && !timeTravel.isTravelling && i18next.isInitialized;

  let isSettled = false;
  const settle = oneAtATime(async () => {
    isSettled = mayAct();
    if (!isSettled) return;
    cancelOrphans(store);
    // Before the wrapper is handed again what it has already shown.
    watch.tick();
    await (hasHost() ? wrapper : pushes).settle();
    // A ride's page is hidden at no notice, and then has no time to subscribe.
    if (!hasHost() && selectRide(getState())) await pushes.target();
  });

  let ticks = 0;
  setInterval(() => {
    if (!mayAct()) return;
    watch.tick();
    // The rider may answer the prompt, or change a setting, at any moment, and not every device says when.
    const isAsked = selectReminders(getState()).some(({ obstacle }) => obstacle === 'prompt');
    if (!isSettled || isAsked || ++ticks % RETRY_TICKS === 0) settle();
  }, TICK_MS);
  const hasRide = (state: RootState): boolean => selectRide(state) !== null;
  for (const select of [selectReminders, selectReleased, selectIsOffline, selectLocale, selectFavourites, hasRide])
    listen(changeOf(select), settle);
  addEventListener('online', settle);
  document.addEventListener('visibilitychange', settle);
  settle();
  return null;
}
