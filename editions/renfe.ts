import type { Bounds } from '#contracts/common';
import { routesOf, type FeedDraft } from '#transit/timetable/draft';
import type { FeedSetup } from './edition';
import { alertsAt, vehiclesAt } from './live';
import { keepLinesWithin } from './regional';

const REALTIME = 'https://gtfsrt.renfe.com';

interface Network {
  /** What Renfe's ids begin with there. Line names repeat across Spain, so they cannot tell networks apart. */
  area: string;
  prefix: string;
  /** An area can reach far: Bilbao's also holds León. */
  bounds: Bounds;
}

/** One city's part of Renfe's national Cercanías feeds. */
export const cercanias = (network: Network): FeedSetup => ({
  id: 'cercanias',
  name: 'Cercanías',
  prefix: network.prefix,
  urls: ['https://ssl.renfe.com/ftransit/Fichero_CER_FOMENTO/fomento_transit.zip'],
  credit: { name: 'Origen de los datos: Renfe Operadora', url: 'https://data.renfe.com', licence: 'CC BY 4.0' },
  revise: (draft) => reviseCercanias(draft, network),
  live: [
    { id: 'cercanias-trips', url: `${REALTIME}/trip_updates.pb`, pollSeconds: 20 },
    { ...vehiclesAt('cercanias', `${REALTIME}/vehicle_positions.pb`), pollSeconds: 20 },
    alertsAt('cercanias', `${REALTIME}/alerts.pb`),
  ].map((source) => ({ ...source, protocol: 'renfe', scope: [network.area] })),
});

export function reviseCercanias(draft: FeedDraft, { area, bounds }: Network): void {
  // Ids read "10T0001C1". A regional copy of the feed has others, and only its own area.
  draft.trips = draft.trips.filter(({ route }) => (/^(\d\d)T/.exec(route.id)?.[1] ?? area) === area);
  keepLinesWithin(draft, bounds);
  const routes = [...routesOf(draft)];
  const trains = new Set(routes.filter(({ mode }) => mode === 'train').map(({ number }) => number));
  for (const route of routes) {
    route.name = route.name.replace(/\s+-\s*/, ' - ');
    // Under the train's own number, a replacement bus would change that line's code for as long as the works last.
    if (route.mode === 'bus' && trains.has(route.number)) route.number += 'bus';
  }
}
