import type { LiveData } from '../../live/model';
import type { Instant, Seconds } from '../../time/units';
import type { Network } from '../../timetable/network';
import { schedulesOf } from './days';
import type { Schedule } from './model';
import { withStopPredictions } from './predicted';
import { withTripUpdates } from './updated';

export type ScheduleAt = (instant: Instant, live: readonly LiveData[], now: Instant) => Schedule;

/** Trip updates age even while their source is silent, so what is made from them is kept only this long. */
const REUSE: Seconds = 5;

/** Gives what runs around an instant, as far as is known now. */
export function liveSchedulesOf(network: Network): ScheduleAt {
  const scheduledAt = schedulesOf(network);
  const latest = new WeakMap<Schedule, { sources: LiveData[]; madeAt: Instant; schedule: Schedule }>();

  function updated(scheduled: Schedule, sources: LiveData[], now: Instant): Schedule {
    const kept = latest.get(scheduled);
    const isSame = kept?.sources.length === sources.length && kept.sources.every((own, at) => own === sources[at]);
    if (isSame && Math.abs(now - kept.madeAt) < REUSE) return kept.schedule;
    const schedule = withTripUpdates(network, scheduled, sources, now);
    latest.set(scheduled, { sources, madeAt: now, schedule });
    return schedule;
  }

  return (instant, live, now) => {
    const aboutTrips = live.filter(({ runs, extraRuns, replacedLines }) => runs ?? extraRuns ?? replacedLines);
    return withStopPredictions(network, updated(scheduledAt(instant), aboutTrips, now), live, now);
  };
}
