import { useTranslation } from 'react-i18next';
import type { Point } from '#contracts/common';
import type { Place } from '#contracts/edition';
import { placeAt } from '#transit/catalog/place-ids';
import { minBy } from '#transit/collections';
import { metresBetween } from '#transit/geo';
import { useCatalog } from '../../platform/useCatalog';

/** A point that is further from every stop is called by its coordinates. */
const NEAR_METRES = 500;

/** Gives a point as a place, named after the nearest stop. */
export function usePlaceAt(): (point: Point) => Place {
  const { t } = useTranslation();
  const { stops } = useCatalog();
  return (point) => {
    const stop = minBy(stops?.byCode.values() ?? [], (own) => metresBetween(own, point));
    const isNear = stop && metresBetween(stop, point) <= NEAR_METRES;
    return placeAt(point, isNear ? t('planner.near', { name: stop.name }) : undefined);
  };
}
