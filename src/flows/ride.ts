import i18next from 'i18next';
import type { SnapshotFrom } from 'xstate';
import type { EditionConfig } from '#contracts/edition';
import type { Ride } from '#contracts/ride';
import { RideGuide } from '#machines/ride/guide';
import type { rideMachine } from '#machines/ride/machine';
import { changeOf } from '#store/listeners';
import { selectClockOffset } from '#store/slices/clock';
import { progressMade, rideEnded, selectRide } from '#store/slices/ride';
import { locationAccessChanged, machineStepped } from '#store/slices/trace';
import type { AppStore } from '#store/store';
import { currentLeg, type Outlook } from '#transit/ride/outlook';
import type { Clock } from '#transit/time/units';
import { formatClock } from '../i18n/format';
import { mayPush } from '../platform/push';
import { holdReload } from '../platform/reload';
import { keepAwake } from '../platform/wake-lock';
import { watchPosition } from '../platform/watch-position';
import { sound, StandbyAlarms } from './ride/alarms';
import { StandbyPushes } from './ride/pushes';
import { refreshTimes } from './ride/refresh';
import { takingTurns } from './ride/turns';
import { alarmOf, type Speaker } from './ride/words';
import type { Flow } from './wiring';

export interface RideFlow extends Pick<RideGuide, 'outlookFor' | 'confirm'> {
  state: () => SnapshotFrom<typeof rideMachine>;
  isLocationDenied: () => boolean;
}

const TICK_MS = 1000;
const REFRESH_MS = 20_000;

const clockOf =
  (store: AppStore): Clock =>
  () =>
    Date.now() / 1000 + selectClockOffset(store.getState());

/** Joins the ride's guide to the store, the clock, the receiver and the alarms. */
export function startRideFlow(store: AppStore, edition: EditionConfig): RideFlow {
  const now = clockOf(store);
  const stored = (): Ride | null => selectRide(store.getState());
  /** While DevTools shows a past state, the ride in it is only drawn. The real one waits, and catches up afterwards. */
  const isPast = (): boolean => store.timeTravel.isTravelling;
  const speaker: Speaker = { t: i18next.t, clock: (time) => formatClock(time, edition) };
  const standby = new StandbyAlarms(speaker);
  const pushes = new StandbyPushes(store, edition.timeZone);
  const isOwnTurn = takingTurns();
  const guide = new RideGuide({
    now,
    ride: stored,
    saveProgress: (progress) => store.dispatch(progressMade(progress)),
    forgetRide: () => store.dispatch(rideEnded()),
    warn(warning, ride, { source }) {
      const alarm = alarmOf(warning, ride, ride.progress.leg, source, speaker);
      const own = warning === 'getOff' ? pushes.takeOver(alarm, currentLeg(ride), now(), document.hidden) : alarm;
      if (own && !standby.hasJustGiven(alarm.tag, now())) sound(own, warning);
    },
    onStep: (step) => store.dispatch(machineStepped(step)),
  });

  let isDenied = false;
  function setDenied(isDeniedNow: boolean): void {
    if (isDeniedNow !== isDenied) store.dispatch(locationAccessChanged({ isDenied: isDeniedNow }));
    isDenied = isDeniedNow;
  }
  function watch(): () => void {
    setDenied(false);
    guide.expectFix(true);
    return watchPosition({
      onFix: (fix) => isOwnTurn() && !isPast() && guide.see({ ...fix, at: now() }),
      onDenied() {
        setDenied(true);
        guide.expectFix(false);
      },
    });
  }

  /** All that runs only while there is a ride to guide. */
  function engage(): () => void {
    function refresh(): void {
      const ride = stored();
      if (ride && isOwnTurn() && !isPast()) refreshTimes(store, ride, guide.outlookFor(ride));
    }
    const timer = setInterval(refresh, REFRESH_MS);
    const releases = [keepAwake(), holdReload()];
    let stopWatching = watch();
    function onVisibility(): void {
      if (!document.hidden) {
        stopWatching();
        stopWatching = watch();
        refresh();
      }
      tick();
    }
    document.addEventListener('visibilitychange', onVisibility);
    refresh();
    return () => {
      clearInterval(timer);
      for (const release of [...releases, stopWatching]) release();
      document.removeEventListener('visibilitychange', onVisibility);
    };
  }

  let disengage: (() => void) | undefined;
  let nextTick: ReturnType<typeof setTimeout> | undefined;
  function tick(): void {
    clearTimeout(nextTick);
    if (isPast() || stored()) nextTick = setTimeout(tick, TICK_MS);
    if (isPast()) return;
    const phase = stored()?.progress.phase;
    const isGuiding = phase !== undefined && phase !== 'arrived';
    if (!isGuiding) disengage?.();
    disengage = isGuiding ? (disengage ?? engage()) : undefined;
    if (isOwnTurn()) guide.tick();
    const ride = stored();
    const guided = ride ? { ride, outlook: guide.outlookFor(ride) } : undefined;
    standby.set(now(), document.hidden, guided);
    if (isOwnTurn()) pushes.set(now(), document.hidden && mayPush(), guided);
  }

  store.listen(changeOf(selectRide), tick);
  tick();
  return {
    state: () => guide.state,
    outlookFor: (ride) => (isPast() ? outlookByClock(store, ride) : guide.outlookFor(ride)),
    confirm: (what) => (isPast() ? undefined : guide.confirm(what)),
    isLocationDenied: () => isDenied,
  };
}

const nothing = (): void => undefined;

/** A trace holds no fixes, so its screens go by the clock. */
function outlookByClock(store: AppStore, ride: Ride): Outlook {
  const idle = { now: clockOf(store), ride: () => null, saveProgress: nothing, forgetRide: nothing, warn: nothing };
  return new RideGuide(idle).outlookFor(ride);
}

export const replayedRideFlow = (store: AppStore, actor: Flow<typeof rideMachine>): RideFlow => ({
  state: () => actor.getSnapshot(),
  outlookFor: (ride) => outlookByClock(store, ride),
  confirm: nothing,
  isLocationDenied: () => store.getState().trace.isLocationDenied ?? false,
});
