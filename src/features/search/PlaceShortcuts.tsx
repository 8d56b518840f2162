import { LocateFixed, MapPinned, Star } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Place } from '#contracts/edition';
import { api } from '#store/api/index';
import { selectFavourites } from '#store/favourites/slice';
import { savedPlaceIdOf } from '#store/favourites/trips';
import { useAppSelector } from '#store/hooks';
import { placeAt, resolvePlace } from '#transit/catalog/place-ids';
import { useEdition } from '../../platform/edition';
import { locate, problemOf, useDeviceLocation } from '../../platform/location';
import { useCatalog } from '../../platform/useCatalog';
import { Notice } from '../../ui/feedback';
import { CardList, Section } from '../../ui/layout';
import { ButtonRow } from '../../ui/rows';
import { PlaceRows } from './rows';
import { usePlaceAt } from './usePlaceAt';

export interface ShortcutProps {
  onPick: (place: Place) => void;
  /** By default "my location" finds the rider and picks that point. This takes over from it; `false` leaves it out. */
  onMyLocation?: (() => void) | false;
  /** Adds "choose on the map". */
  onPickOnMap?: () => void;
  hidesFavourites?: boolean;
}

/** Those that can still be found, each under the name that the rider gave it. */
function useFavouritePlaces(): { favName: string; place: Place }[] {
  const { placeFavs } = useAppSelector(selectFavourites);
  const { stops } = useCatalog();
  const places = api.usePlaceListQuery(undefined).data?.places ?? [];
  return placeFavs.flatMap((saved) => {
    const { favName, mainText = favName, lat, lng } = saved;
    const placeId = savedPlaceIdOf(saved, stops?.byCode);
    const remembered = lat === undefined || lng === undefined ? undefined : placeAt({ lat, lng }, mainText);
    const place = resolvePlace(placeId, { places, findStop: (code) => stops?.byCode.get(code) }) ?? remembered;
    return place ? { favName, place } : [];
  });
}

/** What the picker offers before anything is typed. */
export function PlaceShortcuts({ onPick, onMyLocation, onPickOnMap, hidesFavourites }: ShortcutProps): ReactNode {
  const { t } = useTranslation();
  const { popularPlaces } = useEdition();
  const favourites = useFavouritePlaces();
  const named = usePlaceAt();
  const location = useDeviceLocation();
  const [hasAsked, setHasAsked] = useState(false);
  const problem = hasAsked && problemOf(location);
  // The rider may choose something else while the device is still looking.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  async function pickMyLocation(): Promise<void> {
    setHasAsked(true);
    const found = await locate();
    if (found.state === 'found' && isShown.current) onPick(named(found.point));
  }

  return (
    <>
      {(onMyLocation !== false || onPickOnMap) && (
        <CardList>
          {onMyLocation !== false && (
            <ButtonRow
              icon={LocateFixed}
              label={t('map.myLocation')}
              detail={hasAsked && location.state === 'loading' ? t('location.loading') : undefined}
              onClick={onMyLocation ?? (() => void pickMyLocation())}
            />
          )}
          {onPickOnMap && <ButtonRow icon={MapPinned} label={t('search.pickOnMap')} onClick={onPickOnMap} />}
        </CardList>
      )}
      <div role="status">
        {problem && (
          <Notice
            icon={LocateFixed}
            tone="warning"
            text={`${t(`location.${problem}`)} ${t(`location.${problem}Hint`)}`}
          />
        )}
      </div>
      {!hidesFavourites && favourites.length > 0 && (
        <Section title={t('search.yourPlaces')}>
          <CardList>
            {favourites.map(({ favName, place }) => (
              <ButtonRow
                key={place.placeId}
                icon={Star}
                label={favName}
                detail={favName === place.mainText ? undefined : place.mainText}
                onClick={() => onPick(place)}
              />
            ))}
          </CardList>
        </Section>
      )}
      {popularPlaces.length > 0 && (
        <Section title={t('search.popularPlaces')}>
          <PlaceRows places={popularPlaces} onPick={onPick} />
        </Section>
      )}
    </>
  );
}
