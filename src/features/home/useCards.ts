import type { StopSummary } from '#contracts/catalog';
import type { StopFavourite } from '#contracts/stored';
import { selectFavourites } from '#store/favourites/slice';
import { useAppSelector } from '#store/hooks';
import { selectPreferences } from '#store/slices/preferences';
import { useEdition } from '../../platform/edition';
import type { DeviceLocation } from '../../platform/location';
import { useShownCode } from '../favourites';
import { placesAmong, useComplexes, useStopsByWalk, type NearStop, type Placed } from '../stop';

const NEAR_CARDS = 2;
/** Enough of the nearest stops to find those cards among, whatever is saved. */
const NEAR_CANDIDATES = 60;
/** Until a rider has saved a stop or a trip, this many popular ones show what the page is for. */
const SAMPLE_CARDS = 2;

export interface Cards {
  /** In the rider's order. One whose stop has gone has no place. */
  saved: { favourite: StopFavourite; place?: Placed<{ stopCode: string }> }[];
  near: Placed<NearStop>[];
  samples: Placed<StopSummary>[];
  /** Every stop that has a card. */
  shown: { stopCode: string }[];
}

/** Home's cards, with no place on two of them. */
export function useCards(location: DeviceLocation): Cards {
  const { popularStops } = useEdition();
  const { stopFavs, tripFavs } = useAppSelector(selectFavourites);
  const { allowPopularStops } = useAppSelector(selectPreferences);
  const shownCode = useShownCode();
  const complexes = useComplexes();
  const { stops: nearest = [] } = useStopsByWalk(location.state === 'found' ? location.point : {});

  const present = stopFavs.flatMap((favourite) => {
    const stopCode = shownCode(favourite);
    return stopCode === undefined ? [] : { stopCode, favourite };
  });
  const places = placesAmong(present, complexes);
  const saved = stopFavs.flatMap((favourite) => {
    const place = places.find((one) => one.favourite === favourite);
    return place || shownCode(favourite) === undefined ? { favourite, place } : [];
  });
  const near = placesAmong(nearest.slice(0, NEAR_CANDIDATES), complexes, places).slice(0, NEAR_CARDS);
  const offered = stopFavs.length + tripFavs.length === 0 && allowPopularStops ? popularStops : [];
  const samples = placesAmong(offered, complexes, near).slice(0, SAMPLE_CARDS);
  const shown = [...places, ...near, ...samples].flatMap(({ stopCode, otherCodes }) => [stopCode, ...otherCodes]);
  return { saved, near, samples, shown: shown.map((stopCode) => ({ stopCode })) };
}
