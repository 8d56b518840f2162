import { LocateFixed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { nearbyPath } from '#contracts/pages';
import type { DeviceLocation } from '../../platform/location';
import { ChipLink, Chips } from '../../ui/Chips';
import { ButtonLink } from '../../ui/controls';
import { Section, Stack } from '../../ui/layout';
import { StreetsCredit } from '../../ui/StreetsCredit';
import { isRough, RoughPosition, StopCard } from '../stop';
import type { Cards } from './useCards';

/** Opening the app never raises a permission prompt: until the rider has allowed it, this is only a link. */
export function NearYou({ stops, location }: { stops: Cards['near']; location: DeviceLocation }): ReactNode {
  const { t } = useTranslation();
  const more = (
    <ButtonLink emphasis="quiet" to={nearbyPath()}>
      {t('home.seeMore')}
    </ButtonLink>
  );
  return (
    <Section title={t('nearby.title')} action={stops.length > 0 && more}>
      {stops.length > 0 && <RoughPosition location={location} />}
      {stops.length > 0 ? (
        <Stack>
          {stops.map(({ stopCode, name, otherCodes, metres, isWalked }) => (
            <StopCard
              key={stopCode}
              stopCode={stopCode}
              stopName={name}
              otherCodes={otherCodes}
              metres={isRough(location) ? undefined : metres}
              isWalked={isWalked}
            />
          ))}
        </Stack>
      ) : (
        <Chips>
          <ChipLink icon={LocateFixed} to={nearbyPath()}>
            {t('nearby.stops')}
          </ChipLink>
        </Chips>
      )}
      {stops.some(({ isWalked }) => isWalked) && <StreetsCredit />}
    </Section>
  );
}
