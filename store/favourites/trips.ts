import type { Point } from '#contracts/common';
import type { TripEnd, PlaceFavourite, TripFavourite, TripPlace } from '#contracts/stored';
import { parsePlaceId, pointPlaceId } from '#transit/catalog/place-ids';
import { metresBetween } from '#transit/geo';
import type { TravelOptions } from '../slices/planner';

/** A stop that has moved further than this is taken for another. */
const SAME_STOP_METRES = 30;

const keyOf = (end: TripEnd): string => (end === 'here' ? end : `${end.lat.toFixed(5)},${end.lng.toFixed(5)}`);

/** By where the ends are, so that it is the same either way round, on any device and whatever the stops' codes. */
export const tripIdOf = (from: TripEnd, to: TripEnd): string => [from, to].map(keyOf).sort().join(' ');

export const newTrip = (
  from: TripEnd,
  to: TripEnd,
  { avoidedModes, stepFree, preference, walkKmPerHour, longestWalkMeters }: TravelOptions,
  partOfDay: TripFavourite['partOfDay'],
): Pick<TripFavourite, 'tripId' | 'from' | 'to' | 'partOfDay' | 'options'> => ({
  tripId: tripIdOf(from, to),
  from,
  to,
  partOfDay,
  options: { avoidedModes, stepFree, preference, walkKmPerHour, longestWalkMeters },
});

export const roleOf = (end: TripEnd): TripPlace['role'] => (end === 'here' ? undefined : end.role);

/** The rider's home or work. They are ends of a trip, and go with it. */
export const placeWithRole = (trips: readonly TripFavourite[], role: 'home' | 'work'): TripPlace | undefined =>
  trips.flatMap(({ from, to }) => [from, to]).find((end): end is TripPlace => roleOf(end) === role);

/** What to plan with. A stop's code is trusted only while that stop is where it was saved; else its position serves. */
export function placeIdOf(place: TripPlace, stops: ReadonlyMap<string, Point> | undefined): string {
  const ref = parsePlaceId(place.placeId);
  const stop = ref?.kind === 'stop' ? stops?.get(ref.stopCode) : undefined;
  const isKept = ref?.kind === 'point' || (stop !== undefined && metresBetween(stop, place) <= SAME_STOP_METRES);
  return isKept ? place.placeId : pointPlaceId(place, place.mainText);
}

/** The same for a saved place that is a stop. Any other, and any until the list has come, keeps its id. */
export function savedPlaceIdOf(place: PlaceFavourite, stops: ReadonlyMap<string, Point> | undefined): string {
  const { placeId, favName, mainText = favName, lat, lng } = place;
  if (!stops || lat === undefined || lng === undefined || parsePlaceId(placeId)?.kind !== 'stop') return placeId;
  return placeIdOf({ placeId, mainText, lat, lng }, stops);
}
