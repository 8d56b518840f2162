import type { Point } from '#contracts/common';
import type { Place } from '#contracts/edition';
import { typeCodeOf } from '../catalog/modes';
import { placeOfStop } from '../catalog/place-ids';
import { metresBetween } from '../geo';
import { compareNames } from '../text';
import type { Found } from './entries';

/** The values of `ro`. The last three put that kind first. */
export const RESULT_ORDERS = ['relevance', 'name', 'distance', 'stops', 'lines', 'places'] as const;
export type ResultOrder = (typeof RESULT_ORDERS)[number];

export const readOrder = (value: string | null): ResultOrder =>
  RESULT_ORDERS.find((order) => order === value) ?? 'relevance';

/** A line is nowhere. */
export function placeOf(found: Found): Place | undefined {
  if (found.kind === 'line') return undefined;
  if (found.kind === 'stop') return placeOfStop(found.stop);
  const { placeId, lat, lng } = found.kind === 'place' ? found.place : found.result;
  return found.kind === 'place'
    ? { placeId, mainText: found.place.mainText, secondaryText: found.place.secondaryText, lat, lng }
    : { placeId, mainText: found.result.name, secondaryText: found.result.detail ?? '', lat, lng };
}

/** Stops by type and then by name, places by name, and lines by number. */
function sortingNameOf(found: Found): string {
  if (found.kind === 'stop') return `1 ${typeCodeOf(found.stop.mode)} ${found.stop.name}`;
  return found.kind === 'line' ? `3 ${found.line.lineNumber}` : `2 ${placeOf(found)?.mainText}`;
}

const GROUPS = { stop: 'stops', line: 'lines', place: 'places', map: 'places' };

/** With no `here`, distance leaves the results as they are. */
export function inOrder<Result extends Found>(results: readonly Result[], order: ResultOrder, here?: Point): Result[] {
  if (order === 'name') return results.toSorted((a, b) => compareNames(sortingNameOf(a), sortingNameOf(b)));
  if (order === 'distance' && here) {
    const metresTo = (found: Found): number => {
      const place = placeOf(found);
      return place ? metresBetween(here, place) : Number.MAX_VALUE;
    };
    return results.toSorted((a, b) => metresTo(a) - metresTo(b));
  }
  return results.toSorted((a, b) => Number(GROUPS[b.kind] === order) - Number(GROUPS[a.kind] === order));
}
