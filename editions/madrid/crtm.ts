import { clusters, groupBy } from '#transit/collections';
import { metresBetween } from '#transit/geo';
import { compareNames } from '#transit/text';
import { routesOf, stopsOf, type DraftStop, type FeedDraft } from '#transit/timetable/draft';
import { withAccents } from './accents';

const SAME_STATION_METRES = 300;
/** How the consortium's own ids begin. */
const CRTM_STOP = 'par_';

const codeOf = (stop: DraftStop): string => stop.code ?? stop.id;

/**
 * The consortium's parent stations are interchanges, numbered in a series of their own that collides with the
 * platforms'. Its accessibility flags mark nearly everything inaccessible, lifts or not.
 */
function loosenStops(draft: FeedDraft): DraftStop[] {
  const stops = [...stopsOf(draft.trips)].filter(({ id }) => id.startsWith(CRTM_STOP));
  for (const stop of stops)
    Object.assign(stop, { parent: undefined, accessible: 'unknown', name: withAccents(stop.name) });
  for (const trip of draft.trips) trip.headsign = withAccents(trip.headsign);
  return stops;
}

/** Platforms of one name are one station, under the lowest of their codes. */
export function reviseRail(draft: FeedDraft): void {
  for (const named of groupBy(loosenStops(draft), (stop) => stop.name).values()) {
    for (const platforms of clusters(named, (a, b) => metresBetween(a, b) <= SAME_STATION_METRES)) {
      const [code] = platforms.map(codeOf).sort(compareNames);
      for (const platform of platforms) platform.code = code;
    }
  }
}

/** Each pole keeps its own number, which is what riders type and what EMT's live service takes. */
export const reviseBuses =
  (livery: string) =>
  (draft: FeedDraft): void => {
    loosenStops(draft);
    for (const route of routesOf(draft)) {
      route.isNight = /^NC?\d/.test(route.number);
      route.color ??= livery;
    }
  };
