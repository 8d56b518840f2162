import { legRevised, selectRide } from '#store/ride';
import { runApi } from '#store/run-api';
import type { AppStore } from '#store/store';
import { isOnBoard } from '#transit/ride/outlook';
import { questionAt, revised, stopToAsk } from '#transit/ride/revise';
import type { Instant } from '#transit/time/units';

/** Asks for the times of the rider's vehicle and of the next. A failure leaves them as they were. */
export function refreshTimes({ dispatch, getState }: AppStore, now: Instant): void {
  const ride = selectRide(getState());
  if (!ride || !navigator.onLine) return;
  const { startedAt, progress } = ride;
  ride.legs.slice(progress.leg, progress.leg + 2).forEach((leg, ahead) => {
    const stop = stopToAsk(leg, now, ahead === 0 && isOnBoard(progress.phase));
    const options = { subscribe: false, forceRefetch: true };
    void dispatch(runApi.endpoints.liveRun.initiate(questionAt(leg, stop), options)).then(({ data, isSuccess }) => {
      const next = isSuccess ? revised(leg, stop, data) : leg;
      if (next !== leg) dispatch(legRevised({ startedAt, index: progress.leg + ahead, leg: next }));
    });
  });
}
