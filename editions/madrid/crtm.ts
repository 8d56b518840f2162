import { clusters, groupBy } from '#transit/collections';
import { metresBetween } from '#transit/geo';
import { compareNames } from '#transit/text';
import { routesOf, stopsOf, type DraftStop, type FeedDraft } from '#transit/timetable/draft';
import { withAccents } from './accents';

const SAME_STATION_METRES = 300;
/** How the consortium's own ids begin. */
const CRTM_STOP = 'par_';

/** The consortium files a name under its noun: "ESCORIAL EL", "ROZAS, LAS". */
const readable = (name: string): string => withAccents(name.trim().replace(/^(.+?),? \(?(EL|LA|LOS|LAS)\)?$/, '$2 $1'));

const codeOf = (stop: DraftStop): string => stop.code ?? stop.id;

/**
 * The consortium's parent stations are interchanges, numbered in a series of their own that collides with the
 * platforms'. Its accessibility flags mark nearly everything inaccessible, lifts or not.
 */
function loosen(stop: DraftStop): void {
  Object.assign(stop, { parent: undefined, accessible: 'unknown', name: readable(stop.name) });
}

/**
 * Entrances hang from the parents that `loosen` drops, and some platforms name no parent though theirs is in the feed.
 * A lift is known only by its name.
 */
function keepEntrances(draft: FeedDraft, stops: readonly DraftStop[]): void {
  const parentOf = (stop: DraftStop): DraftStop | undefined =>
    stop.parent ?? draft.stops?.get(stop.id.replace(CRTM_STOP, 'est_'));
  for (const [parent, [first]] of groupBy(stops, parentOf))
    first.entrances = parent?.entrances?.map((entrance) => ({
      ...entrance,
      accessible: /ascensor/i.test(entrance.name ?? '') ? 'yes' : 'unknown',
    }));
}

function loosenStops(draft: FeedDraft): DraftStop[] {
  const stops = [...stopsOf(draft.trips)].filter(({ id }) => id.startsWith(CRTM_STOP));
  keepEntrances(draft, stops);
  stops.forEach(loosen);
  for (const trip of draft.trips) trip.headsign = readable(trip.headsign);
  return stops;
}

/** Platforms of one name are one station, under the lowest of their codes. */
export function reviseRail(draft: FeedDraft): void {
  for (const named of groupBy(loosenStops(draft), (stop) => stop.name).values()) {
    for (const platforms of clusters(named, (a, b) => metresBetween(a, b) <= SAME_STATION_METRES)) {
      const [code] = platforms.map(codeOf).sort(compareNames);
      for (const platform of platforms) Object.assign(platform, { platformCode: codeOf(platform), code });
    }
  }
}

/** The codes of line 3's platforms, from El Casar to Moncloa. */
const LINE_3 = [228, 273, 272, 271, 270, 269, 268, 267, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53];

/** The feed has line 3's platforms and none of its trips, so nothing in it says that they are that line's. */
export function reviseMetro(draft: FeedDraft): void {
  reviseRail(draft);
  const line = draft.idleRoutes?.find(({ route }) => route.number === '3');
  if (!line) return;
  const served = [...stopsOf(draft.trips)];
  const platforms = LINE_3.flatMap((code) => draft.stops?.get(`${CRTM_STOP}4_${code}`) ?? []);
  platforms.forEach(loosen);
  // Where other lines call too, their station stands for it, and keeps its code.
  line.stops = platforms.map(
    (own) => served.find((stop) => stop.name === own.name && metresBetween(stop, own) <= SAME_STATION_METRES) ?? own,
  );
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
