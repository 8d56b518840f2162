import type { Translations } from '#contracts/alerts';
import type { TripName, TripReport } from '#transit/live/reports';
import type { Adapter } from '../adapter';
import { polledSource } from '../polled-source';
import { realtimeMessages } from './gtfs-realtime';

/** Renfe repeats one text under each language. In the Basque Country it holds both, as "Basque // Spanish". */
function separateLanguages(texts: Translations): Translations {
  if (texts.some(({ text }) => text !== texts[0].text)) return texts;
  const halves = texts.find(({ language }) => language === 'eu')?.text.split(/(?<!:)\s*\/\/\s*/) ?? [];
  if (halves.length !== 2 || halves.includes('')) return texts.slice(0, 1);
  return [
    { text: halves[1], language: 'es' },
    { text: halves[0], language: 'eu' },
  ];
}

/** Renfe's one feed for all Spain, less the trains of other areas. */
export const renfe: Adapter = (context) => {
  const { ids, setup } = context;
  const next = realtimeMessages(context);
  const isInArea = ({ tripId = '' }: TripName): boolean => (setup.scope ?? []).some((area) => tripId.startsWith(area));
  // The id of an added train does not begin with its area.
  const isOurs = (trip: TripReport): boolean =>
    trip.relation === 'added' ? trip.stops.some(({ stopId = '' }) => ids.stations.has(stopId)) : isInArea(trip);

  return polledSource(context, ids, async () => {
    const { trips, vehicles, alerts, statedAt } = await next();
    return {
      statedAt,
      trips: trips.filter(isOurs),
      vehicles: vehicles.filter(({ trip }) => isInArea(trip)),
      // They need no filter: those of other areas name no route or stop of this timetable.
      alerts: alerts.map((alert) => ({ ...alert, description: separateLanguages(alert.description) })),
    };
  });
};
