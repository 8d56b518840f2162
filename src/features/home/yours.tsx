import { MapPin, Star } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { directionsPath, linePath, PAGES } from '#contracts/pages';
import { selectFavourites } from '#store/favourites/slice';
import { placeWithRole, savedPlaceIdOf } from '#store/favourites/trips';
import { useAppSelector } from '#store/hooks';
import type { DeviceLocation } from '../../platform/location';
import { useCatalog } from '../../platform/useCatalog';
import { ChipLink, Chips } from '../../ui/Chips';
import { ButtonLink } from '../../ui/controls';
import { Notice } from '../../ui/feedback';
import { Section, Stack } from '../../ui/layout';
import { LineBadge } from '../../ui/LineBadge';
import { AlertMark } from '../alerts';
import { TripCards } from '../commute';
import { AddPlaceChip, HomeAndWorkChip } from '../favourites';
import { GoneCard, StopCard } from '../stop';
import styles from './home.module.css';
import type { Cards } from './useCards';

function EditLink(): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonLink emphasis="quiet" to={PAGES.favourites}>
      {t('home.edit')}
    </ButtonLink>
  );
}

export function YourTrips({ location }: { location: DeviceLocation }): ReactNode {
  const { t } = useTranslation();
  const { tripFavs } = useAppSelector(selectFavourites);
  if (tripFavs.length === 0) return null;
  return (
    <Section title={t('tripFavs.title')} action={<EditLink />}>
      <div className={styles.trips} style={{ '--count': tripFavs.length } as CSSProperties}>
        <TripCards trips={tripFavs} location={location} />
      </div>
    </Section>
  );
}

export function YourStops({ cards }: { cards: Cards['saved'] }): ReactNode {
  const { t } = useTranslation();
  const { stopFavs, lineFavs, placeFavs, tripFavs } = useAppSelector(selectFavourites);
  // The link stands once, on the first section.
  const hasEditLink = tripFavs.length === 0 && stopFavs.length + lineFavs.length + placeFavs.length > 0;
  return (
    <Section title={t('stopFavs.title')} action={hasEditLink && <EditLink />}>
      {stopFavs.length === 0 && <Notice icon={Star} tone="info" text={t('home.noFavourites')} />}
      <Stack>
        {cards.map(({ favourite, place }) => {
          const { stopCode: savedCode, name, stopName = name } = favourite;
          if (!place) return <GoneCard key={savedCode} saved={favourite} />;
          const { stopCode, otherCodes } = place;
          return (
            <StopCard
              key={savedCode}
              stopCode={stopCode}
              otherCodes={otherCodes}
              stopName={stopName}
              savedCode={savedCode}
              alias={name}
            />
          );
        })}
      </Stack>
    </Section>
  );
}

/** One tap plans the way there. */
export function YourPlaces(): ReactNode {
  const { t } = useTranslation();
  const { placeFavs, tripFavs } = useAppSelector(selectFavourites);
  const { stops } = useCatalog();
  return (
    <Section title={t('placeFavs.title')}>
      <Chips>
        {placeFavs.map((place) => (
          <ChipLink key={place.placeId} icon={MapPin} to={directionsPath({ to: savedPlaceIdOf(place, stops?.byCode) })}>
            {place.favName}
          </ChipLink>
        ))}
        {!placeWithRole(tripFavs, 'home') && <HomeAndWorkChip />}
        <AddPlaceChip />
      </Chips>
    </Section>
  );
}

export function YourLines(): ReactNode {
  const { t } = useTranslation();
  const { lineFavs } = useAppSelector(selectFavourites);
  const { lines } = useCatalog();
  if (lineFavs.length === 0) return null;
  return (
    <Section title={t('lineFavs.title')}>
      <Chips>
        {lineFavs.map((saved) => {
          const line = lines.get(saved.lineCode);
          return (
            <ChipLink key={saved.lineCode} to={linePath(saved.lineCode)}>
              <LineBadge line={line ?? saved} size="tiny" mark={line && <AlertMark about={{ line }} />} />{' '}
              {saved.favName}
            </ChipLink>
          );
        })}
      </Chips>
    </Section>
  );
}
