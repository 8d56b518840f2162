import { MapPin, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { directionsPath, linePath, PAGES } from '#contracts/pages';
import { selectFavourites } from '#store/favourites/slice';
import { useAppSelector } from '#store/hooks';
import { useCatalog } from '../../platform/useCatalog';
import { ChipLink, Chips } from '../../ui/Chips';
import { ButtonLink } from '../../ui/controls';
import { Notice } from '../../ui/feedback';
import { Section, Stack } from '../../ui/layout';
import { LineBadge } from '../../ui/LineBadge';
import { AlertMark } from '../alerts';
import { AddPlaceChip } from '../favourites';
import { GoneCard, StopCard } from '../stop';
import type { Cards } from './useCards';

export function YourStops({ cards }: { cards: Cards['saved'] }): ReactNode {
  const { t } = useTranslation();
  const { stopFavs, lineFavs, placeFavs } = useAppSelector(selectFavourites);
  const edit = (
    <ButtonLink emphasis="quiet" to={PAGES.favourites}>
      {t('home.edit')}
    </ButtonLink>
  );
  return (
    <Section title={t('stopFavs.title')} action={stopFavs.length + lineFavs.length + placeFavs.length > 0 && edit}>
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
  const { placeFavs } = useAppSelector(selectFavourites);
  return (
    <Section title={t('placeFavs.title')}>
      <Chips>
        {placeFavs.map(({ placeId, favName }) => (
          <ChipLink key={placeId} icon={MapPin} to={directionsPath({ to: placeId })}>
            {favName}
          </ChipLink>
        ))}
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
