import type { TripEnd, TripPlace } from '#contracts/stored';
import type { FavouriteChange, Favourites } from '#store/favourites/changes';
import { newTrip, placeWithRole, roleOf, tripIdOf } from '#store/favourites/trips';
import type { TravelOptions } from '#store/slices/planner';

export const ROLES = ['home', 'work'] as const;
export type Role = (typeof ROLES)[number];

/**
 * Saves the trip between home and work or, with no work, the way home from anywhere. Both become saved places too. When
 * one of them moves, the trips that have it as an end follow, and keep their names, options and order. Work takes
 * the place of the way home from anywhere, unless the rider has renamed that or its id is among `reminded`.
 */
export function homeAndWorkChanges(
  { tripFavs, placeFavs }: Favourites,
  chosen: { home: TripPlace; work?: TripPlace },
  names: Record<Role | 'trip', string>,
  options: TravelOptions,
  reminded: readonly (string | undefined)[] = [],
): FavouriteChange[] {
  const list = 'tripFavs';
  const follow = (end: TripEnd): TripEnd => (end !== 'here' && end.role && chosen[end.role]) || end;
  const moved = tripFavs.flatMap((trip) => {
    const [from, to] = [trip.from, trip.to].map(follow);
    const hasMoved = tripIdOf(from, trip.to) !== trip.tripId || tripIdOf(trip.from, to) !== trip.tripId;
    return hasMoved ? { oldId: trip.tripId, item: { ...trip, tripId: tripIdOf(from, to), from, to } } : [];
  });
  // Where home and work change places, one trip's old id is another's new one, or its own.
  const moves = moved.flatMap(({ oldId, item }): FavouriteChange[] => {
    const added = { list, type: 'add', item } as const;
    if (moved.some((other) => other.item.tripId === oldId)) return [added];
    return [added, { list, type: 'move', id: item.tripId, beforeId: oldId }, { list, type: 'remove', id: oldId }];
  });

  const { home, work } = chosen;
  const isFirstWork = work !== undefined && !placeWithRole(tripFavs, 'work');
  const replaced = tripFavs
    .filter(
      ({ from, to, favName }) => isFirstWork && from === 'here' && roleOf(to) === 'home' && favName === names.home,
    )
    .filter(({ tripId }) => !reminded.includes(tripId))
    .map((): FavouriteChange => ({ list, type: 'remove', id: tripIdOf('here', home) }));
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
  const isRemoval = ({ type }: FavouriteChange): boolean => type === 'remove';
  return [...moves, commute, ...replaced, ...places.filter(isRemoval), ...places.filter((one) => !isRemoval(one))];
}
