import { groupBy } from '#transit/collections';
import { compareNames } from '#transit/text';
import { routesOf, stationOf, stopsOf, type FeedDraft } from '#transit/timetable/draft';

const METRO_PLATFORM = '1.';
/** Both of TRAM's networks are signed in this green. */
const TRAM_GREEN = '008F78';

/** Metro and bus stops are numbered apart, and the same number can be both. The bus stop keeps it. */
export function reviseTmb(draft: FeedDraft): void {
  const platforms = [...stopsOf(draft.trips)].filter(({ id }) => id.startsWith(METRO_PLATFORM));
  for (const [station, own] of groupBy(platforms, stationOf)) {
    station.code = `M${own.map(({ id }) => id.slice(METRO_PLATFORM.length)).sort(compareNames)[0]}`;
  }
}

/** Within the city the prefix says nothing, and it would keep a station apart from the metro's of the same name. */
const withoutCity = (name: string): string => name.replace(/^Barcelona - /, '');

export function reviseFgc(draft: FeedDraft): void {
  for (const stop of stopsOf(draft.trips)) stationOf(stop).name = withoutCity(stationOf(stop).name);
  for (const trip of draft.trips) trip.headsign = withoutCity(trip.headsign);
}

/** The feed calls T2 a train, and paints each line in a colour that no sign has. */
export function reviseTram(draft: FeedDraft): void {
  for (const route of routesOf(draft))
    Object.assign(route, { mode: 'tram', color: TRAM_GREEN, name: route.name.replace(/[_|]/g, ' ') });
}

export function reviseAmb(draft: FeedDraft): void {
  for (const route of routesOf(draft)) route.isNight = /^N\d/.test(route.number);
}
