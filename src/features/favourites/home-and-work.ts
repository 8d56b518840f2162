import type { TripEnd, TripPlace } from '#contracts/stored';
import type { FavouriteChange, Favourites } from '#store/favourites/changes';
import { newTrip, placeWithRole, roleOf, tripIdOf } from '#store/favourites/trips';
import type { TravelOptions } from '#store/slices/planner';

export const ROLES = ['home', 'work'] as const;
export type Role = (typeof ROLES)[number];

/**
 * Saves the trip between home and work or, with no work, the way home from anywhere. Both become saved places too. When
 * one of them moves, the trips that have it as an end follow, and keep their names, options and order.
 */
export function homeAndWorkChanges(
  { tripFavs, placeFavs }: Favourites,
  chosen: { home: TripPlace; work?: TripPlace },
  names: Record<Role | 'trip', string>,
  options: TravelOptions,
): FavouriteChange[] {
  const list = 'tripFavs';
  const follow = (end: TripEnd): TripEnd => (end !== 'here' && end.role && chosen[end.role]) || end;
  const moves = tripFavs.flatMap((trip): FavouriteChange[] => {
    const [from, to] = [trip.from, trip.to].map(follow);
    const tripId = tripIdOf(from, to);
    if (!(roleOf(from) ?? roleOf(to)) || tripId === trip.tripId) return [];
    return [
      { list, type: 'add', item: { ...trip, tripId, from, to } },
      { list, type: 'move', id: tripId, beforeId: trip.tripId },
      { list, type: 'remove', id: trip.tripId },
    ];
  });

  const { home, work } = chosen;
  const trip = work ? newTrip(home, work, options, 'morning') : newTrip('here', home, options, 'afternoon');
  // The same trip may have been saved from the planner, with ends that were not yet home and work.
  const saved = tripFavs.find(({ tripId }) => tripId === trip.tripId);
  const isPlain = saved && [saved.from, saved.to].some((end) => end !== 'here' && !end.role);
  const commute: FavouriteChange = isPlain
    ? { list, type: 'add', item: { ...trip, favName: saved.favName, options: saved.options } }
    : { list, type: 'merge', items: [{ ...trip, favName: names.trip }] };

  const places = ROLES.flatMap((role): FavouriteChange[] => {
    const place = chosen[role];
    const before = placeWithRole(tripFavs, role)?.placeId;
    if (!place || place.placeId === before) return [];
    const { placeId, mainText, lat, lng } = place;
    const outdated = placeFavs.filter((own) => own.placeId === before && own.favName === names[role]);
    return [
      ...outdated.map((own) => ({ list: 'placeFavs', type: 'remove', id: own.placeId }) as const),
      { list: 'placeFavs', type: 'merge', items: [{ placeId, favName: names[role], mainText, lat, lng }] },
    ];
  });
  return [...moves, commute, ...places];
}
