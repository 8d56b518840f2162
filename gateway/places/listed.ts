import type { EditionConfig } from '#contracts/edition';
import type { ListedPlace } from '#contracts/places';
import { contains } from '#transit/geo';
import type { Settings } from '../settings';

/** The edition's places, as far as the network served is the edition's or its demo. */
export function listedPlaces({ edition, gtfs }: Settings, { isDemo, bounds }: EditionConfig): ListedPlace[] {
  if (isDemo) return edition.places.filter((place) => contains(bounds, place));
  return gtfs.length === 0 ? edition.places : [];
}
