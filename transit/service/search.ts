import type { RequestOf } from '#contracts/api';
import type { MapResult, NearestAddress, SearchResult, SearchResults } from '#contracts/search';
import type { StopWalks } from '#contracts/walks';
import { listLines } from '../catalog/lines';
import { NEARBY_METRES } from '../catalog/nearby';
import { placeAt, stopPlaceId } from '../catalog/place-ids';
import { getOrAdd, groupBy, minBy } from '../collections';
import { medianPoint, metresBetween } from '../geo';
import { addressText, findAddresses } from '../search/addresses';
import { indexEverything, withMapResults, type Result, type SearchIndex } from '../search/everything';
import { toGrid } from '../streets/grid';
import { addressAt } from '../streets/houses';
import { OSM_CREDIT } from '../streets/model';
import { fold } from '../text';
import { dictionaryFor } from '../timetable/translations';
import { stopList } from './catalog';
import type { City } from './city';
import { translate } from './translate';

const USUAL_LIMIT = 20;
/** The edition's place and the map's are one if they have one name, and are this near. */
const SAME_PLACE_METRES = { town: 5000, other: 600 };
/** Most points have enough stops within the first, and a search of the streets grows with the square. */
const NEARBY_REACHES = [800, NEARBY_METRES];
const ENOUGH_STOPS = 20;

/** By dictionary, or by network for the feed's own names. */
const indexes = new WeakMap<object, SearchIndex>();

function indexOf(city: City, lang: string | undefined): SearchIndex {
  const dictionary = dictionaryFor(city.network.dictionaries, lang);
  return getOrAdd(indexes, dictionary ?? city.network, () => {
    const { lines } = listLines(city.network);
    return indexEverything(stopList(city, { lang }), dictionary ? translate(lines, dictionary) : lines, city.places);
  });
}

const readsTheSame = (a: MapResult, b: MapResult): boolean =>
  a.name === b.name && a.detail === b.detail && metresBetween(a, b) < SAME_PLACE_METRES.other;

function answerOf(found: Result): SearchResult {
  switch (found.kind) {
    case 'stop': {
      const { stopCode: code, name, lat, lng } = found.stop;
      return { kind: 'stop', name, code, placeId: stopPlaceId(code), lat, lng };
    }
    case 'line': {
      const { lineCode: code, lineNumber: number, name, operator: detail } = found.line;
      return { kind: 'line', name, detail, code, number };
    }
    case 'place': {
      const { mainText: name, secondaryText, kind: category, placeId, lat, lng } = found.place;
      return { kind: 'place', name, detail: secondaryText || undefined, category, placeId, lat, lng };
    }
    case 'map':
      return found.result;
  }
}

export function search(
  city: City,
  { q, lat, lng, limit = USUAL_LIMIT, from, lang }: RequestOf<'search'>,
): SearchResults {
  const { streets, network, places, edition } = city;
  const rider = lat === undefined || lng === undefined ? undefined : { lat, lng };
  const near = rider ?? medianPoint(network.stations);
  const isListed = (result: MapResult): boolean =>
    result.kind === 'place' &&
    places.some(
      (place) =>
        metresBetween(place, result) < SAME_PLACE_METRES[place.kind === 'town' ? 'town' : 'other'] &&
        [place.mainText, ...place.otherNames].some((name) => fold(name) === fold(result.name)),
    );
  const found = (
    streets ? findAddresses(streets, { query: q, near, limit, regionCode: edition.regionCode }) : []
  ).filter((result) => !isListed(result));
  // An extract may name no towns, and namesakes must still be told apart.
  for (const result of found)
    result.detail ??= minBy(network.stations, (station) => metresBetween(station, result))?.name;
  // A square and the district named after it would be two rows that read the same.
  const onMap = found.filter((result, at) => !found.slice(0, at).some((earlier) => readsTheSame(earlier, result)));
  const attribution = onMap.length > 0 && edition.streets !== 'invented' ? OSM_CREDIT : undefined;
  const lacksStreets = edition.streets && !streets ? true : undefined;
  if (from === 'map') return { results: onMap, attribution, lacksStreets };

  const own = indexOf(city, lang).search(q, { limit, near: rider });
  return { results: withMapResults(own, onMap, q, rider).slice(0, limit).map(answerOf), attribution, lacksStreets };
}

export function nearestAddress({ streets, edition }: City, { lat, lng }: RequestOf<'nearestAddress'>): NearestAddress {
  const address = streets && addressAt(streets, toGrid({ lat, lng }));
  return { place: address && placeAt({ lat, lng }, addressText(address.street, address.number, edition.regionCode)) };
}

export function stopWalks({ planner, streets, network }: City, { lat, lng }: RequestOf<'stopWalks'>): StopWalks {
  const walker = planner().walkerOn(streets);
  let stops: StopWalks['stops'] = [];
  for (const reach of NEARBY_REACHES) {
    if (stops.length >= ENOUGH_STOPS) break;
    const byStation = groupBy(
      walker.platformsNear({ lat, lng }, reach, 'usual'),
      ({ platform }) => network.platforms[platform].station,
    );
    stops = Array.from(byStation, ([station, walks]) => {
      const { metres, isOnStreets } = minBy(walks, (walk) => walk.metres) ?? walks[0];
      return {
        stopCode: network.stations[station].code,
        distanceMeters: Math.round(metres),
        estimated: isOnStreets ? undefined : true,
      };
    });
  }
  return { stops: stops.sort((a, b) => a.distanceMeters - b.distanceMeters) };
}
