import type { TripName, TripReport } from '#transit/live/reports';
import type { Adapter } from '../adapter';
import { polledSource } from '../polled-source';
import { realtimeMessages } from './gtfs-realtime';

/** Renfe's one feed for all Spain, less the trains of other areas. */
export const renfe: Adapter = (context) => {
  const { ids, setup } = context;
  const next = realtimeMessages(context);
  const isInArea = ({ tripId = '' }: TripName): boolean => (setup.scope ?? []).some((area) => tripId.startsWith(area));
  // The id of an added train does not begin with its area.
  const isOurs = (trip: TripReport): boolean =>
    trip.relation === 'added' ? trip.stops.some(({ stopId = '' }) => ids.stations.has(stopId)) : isInArea(trip);

  return polledSource(context, ids, async () => {
    // Alerts need no filter: those of other areas name no route or stop of this timetable.
    const { trips, vehicles, ...rest } = await next();
    return { ...rest, trips: trips.filter(isOurs), vehicles: vehicles.filter(({ trip }) => isInArea(trip)) };
  });
};
