// Where the installed app's shortcuts lead. The manifest is the same for everyone, so the choice is made here.
import { House } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { nearbyPath, PAGES } from '#contracts/pages';
import { selectFavourites } from '#store/favourites/slice';
import { placeWithRole, roleOf } from '#store/favourites/trips';
import { useAppSelector } from '#store/hooks';
import { ActionBar } from '../../ui/ActionBar';
import { Button } from '../../ui/controls';
import { Message, Skeleton } from '../../ui/feedback';
import { Narrow } from '../../ui/layout';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { HomeAndWorkDialog } from '../favourites';
import { HERE, plannerPath } from '../planner';
import { usePlaceId } from './usePlaceId';

export function WayHomePage(): ReactNode {
  const { t } = useTranslation();
  const { tripFavs } = useAppSelector(selectFavourites);
  const home = placeWithRole(tripFavs, 'home');
  const to = usePlaceId(home);
  const [isChoosing, setIsChoosing] = useState(false);
  usePageTitle(t('commute.wayHome'));

  if (to !== undefined) {
    const options = tripFavs.find((trip) => [trip.from, trip.to].map(roleOf).includes('home'))?.options;
    return <Navigate to={plannerPath({ from: HERE, to, options })} replace />;
  }
  return (
    <Narrow>
      <ActionBar title={t('commute.wayHome')} before={<BackButton />} />
      {home ? (
        <Skeleton rows={3} rowHeight={7} />
      ) : (
        <Message icon={House} text={t('commute.noHome')} hint={t('commute.pitch')}>
          <Button emphasis="primary" onClick={() => setIsChoosing(true)}>
            {t('commute.chooseHome')}
          </Button>
        </Message>
      )}
      {isChoosing && <HomeAndWorkDialog onClose={() => setIsChoosing(false)} />}
    </Narrow>
  );
}

/** Home has the departures of what is saved. With nothing saved, those nearby serve. */
export function DeparturesPage(): ReactNode {
  const { stopFavs, tripFavs } = useAppSelector(selectFavourites);
  return <Navigate to={stopFavs.length + tripFavs.length > 0 ? PAGES.home : nearbyPath()} replace />;
}
