import type { Point } from '#contracts/common';
import type { TripEnd } from '#contracts/stored';
import { placeIdOf } from '#store/favourites/trips';
import { parsePlaceId, pointPlaceId } from '#transit/catalog/place-ids';
import { useCatalog } from '../../platform/useCatalog';

/** What to plan with. Undefined until the rider's position, or the list that a stop is checked against, has come. */
export function usePlaceId(end: TripEnd | undefined, position?: Point): string | undefined {
  const { stops, hasFailed } = useCatalog();
  if (end === undefined) return undefined;
  if (end === 'here') return position && pointPlaceId(position);
  const isWaiting = !stops && !hasFailed && parsePlaceId(end.placeId)?.kind === 'stop';
  return isWaiting ? undefined : placeIdOf(end, stops?.byCode);
}
