import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TripFavourite } from '#contracts/stored';
import type { DeviceLocation } from '../../platform/location';
import { Button } from '../../ui/controls';
import { Stack } from '../../ui/layout';
import { TripCard } from './TripCard';

/** Each card keeps asking the planner, whose rate limit a whole mobile network may share. */
const AT_ONCE = 4;

export function TripCards({ trips, location }: { trips: TripFavourite[]; location: DeviceLocation }): ReactNode {
  const { t } = useTranslation();
  const [count, setCount] = useState(AT_ONCE);
  return (
    <Stack>
      {trips.slice(0, count).map((trip) => (
        <TripCard key={trip.tripId} trip={trip} location={location} />
      ))}
      {trips.length > count && (
        <Button emphasis="quiet" onClick={() => setCount(count + AT_ONCE)}>
          {t('home.seeMore')}
        </Button>
      )}
    </Stack>
  );
}
