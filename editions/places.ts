import type { Place } from '#contracts/edition';
import type { ListedPlace, PlaceKind } from '#contracts/places';

/** An id is part of links and of saved favourites, so it can never change. */
type Row = readonly [placeId: string, name: string, area: string, lat: number, lng: number, ...otherNames: string[]];

export const placesOf = (kind: PlaceKind, rows: Row[]): ListedPlace[] =>
  rows.map(([placeId, mainText, secondaryText, lat, lng, ...otherNames]) => ({
    placeId,
    mainText,
    secondaryText,
    lat,
    lng,
    kind,
    otherNames,
  }));

export const pickPlaces = (places: readonly ListedPlace[], ids: readonly string[]): Place[] =>
  ids.flatMap((id) => places.filter(({ placeId }) => placeId === id).map(({ kind, otherNames, ...place }) => place));
