import type { TripReport } from '#transit/live/reports';
import type { Adapter } from '../adapter';
import { polledSource } from '../polled-source';
import { realtimeMessages } from './gtfs-realtime';

/** Renfe's one feed for all Spain, less the trains of other areas. */
export const renfe: Adapter = (context) => {
  const { ids, setup } = context;
  const next = realtimeMessages(context);
  // The id of an added train does not begin with its area.
  const isOurs = ({ tripId = '', relation, stops }: TripReport): boolean =>
    relation === 'added'
      ? stops.some(({ stopId = '' }) => ids.stations.has(stopId))
      : (setup.scope ?? []).some((area) => tripId.startsWith(area));

  return polledSource(context, ids, async () => {
    const { statedAt, reports } = await next();
    return { statedAt, reports: reports.filter(isOurs) };
  });
};
