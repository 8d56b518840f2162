import type { Arrival } from '#contracts/arrivals';
import { isLive, isUsable } from '../live/freshness';
import { fromIso, type Instant, type Seconds } from '../time/units';

/** A row stays this long past its time: it is the half minute in which a countdown still rounds to zero. */
export const DEPARTURE_GRACE: Seconds = 30;

/** How every screen asks for a board, in the browser and at the gateway. */
export const SCREEN_BOARD = { by: 'destination', grace: DEPARTURE_GRACE } as const;

/** A board fetched earlier, as it stands now: departed buses go, and live rows become last known, then timetable. */
export function ageArrivals(arrivals: readonly Arrival[], now: Instant): Arrival[] {
  const hasNotLeft = ({ time }: Arrival): boolean => fromIso(time) >= now - DEPARTURE_GRACE;
  return arrivals
    .filter(hasNotLeft)
    .flatMap((arrival) => age(arrival, now) ?? [])
    .filter(hasNotLeft)
    .sort((a, b) => fromIso(a.time) - fromIso(b.time));
}

function age(arrival: Arrival, now: Instant): Arrival | undefined {
  const { report } = arrival;
  if (!report) return arrival;
  const measuredAt = fromIso(report.measuredAt);
  const noLongerLive = { ...arrival, status: 'scheduled' as const, distanceMeters: undefined };
  if (!isUsable(measuredAt, now)) {
    return (
      report.fallback && {
        ...noLongerLive,
        ...report.fallback,
        scheduledTime: report.fallback.time,
        report: undefined,
        occupancy: undefined,
        skipsStop: undefined,
      }
    );
  }
  return arrival.status === 'live' && !isLive(measuredAt, report.liveSeconds, now) ? noLongerLive : arrival;
}
