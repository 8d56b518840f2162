import { LocateFixed, MapPinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { MOST_STOPS } from '#contracts/limits';
import { PAGES } from '#contracts/pages';
import { locate, problemOf, useDeviceLocation } from '../../platform/location';
import { useCatalog } from '../../platform/useCatalog';
import { ActionBar } from '../../ui/ActionBar';
import { Button, ButtonLink, IconButton } from '../../ui/controls';
import { LoadFailure, Message, Skeleton } from '../../ui/feedback';
import { Section, Stack } from '../../ui/layout';
import { LocationProblem } from '../../ui/LocationProblem';
import { MapBeside } from '../../ui/MapBeside';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { StreetsCredit } from '../../ui/StreetsCredit';
import { useBoards, withExpirySaidOnce } from '../arrivals';
import { FavouriteStar, saveableStop } from '../favourites';
import { MapPanel } from '../map';
import {
  BoardCard,
  isRough,
  placesAmong,
  RoughPosition,
  StopCard,
  useComplexes,
  useStopsByWalk,
  type NearStop,
  type Placed,
  type StopsByWalk,
} from '../stop';

const NEAREST = 4;
const MOST = 16;

/** The stops around the stop in `sc`, or else around the rider. */
export function NearbyPage(): ReactNode {
  const stopCode = useSearchParams()[0].get('sc');
  return stopCode === null ? <AroundRider /> : <AroundStop stopCode={stopCode} />;
}

function AroundRider(): ReactNode {
  const { t } = useTranslation();
  const location = useDeviceLocation('ask');
  const problem = problemOf(location);
  const point = location.state === 'found' ? location.point : undefined;
  const near = useStopsByWalk(point ?? {});
  usePageTitle(t('nearby.title'));
  return (
    <MapBeside map={<MapPanel stopCode={near.stops?.at(0)?.stopCode} />}>
      <ActionBar
        title={t('nearby.title')}
        before={<BackButton />}
        actions={<IconButton icon={LocateFixed} label={t('nearby.locate')} onClick={() => void locate()} />}
      />
      <RoughPosition location={location} />
      {point ? (
        <Stops near={near} hidesDistances={isRough(location)} />
      ) : problem ? (
        <LocationProblem problem={problem} />
      ) : (
        <Message icon={LocateFixed} text={t('location.loading')} />
      )}
    </MapBeside>
  );
}

function AroundStop({ stopCode }: { stopCode: string }): ReactNode {
  const { t } = useTranslation();
  const { stops } = useCatalog();
  const stop = stops?.byCode.get(stopCode);
  const near = useStopsByWalk(stop ?? {});
  usePageTitle(t('nearby.stops'));
  return (
    <MapBeside map={<MapPanel stopCode={stopCode} />}>
      <ActionBar title={t('nearby.stops')} subtitle={stop?.name ?? '\u00a0'} before={<BackButton />} />
      {stops && !stop ? (
        <Message icon={MapPinOff} text={t('stop.notFound', { code: stopCode })} />
      ) : (
        <Stops near={near} except={stopCode} />
      )}
    </MapBeside>
  );
}

function Stops({
  near,
  except,
  hidesDistances = false,
}: {
  near: StopsByWalk;
  except?: string;
  hidesDistances?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const catalog = useCatalog();
  const complexes = useComplexes();
  const taken = placesAmong(except === undefined ? [] : [{ stopCode: except }], complexes);
  const stops = near.stops && placesAmong(near.stops.slice(0, MOST + MOST_STOPS), complexes, taken).slice(0, MOST);
  if (!stops) {
    return catalog.hasFailed ? (
      <LoadFailure text={t('search.error')} onRetry={catalog.retry} />
    ) : (
      <Skeleton rows={4} rowHeight={6} />
    );
  }
  if (stops.length === 0) {
    return (
      <Message icon={MapPinOff} text={t('nearby.none')}>
        <ButtonLink to={PAGES.map}>{t('common.map')}</ButtonLink>
      </Message>
    );
  }
  return (
    <>
      <Section
        title={t('nearby.nearest')}
        action={
          near.reorder && (
            <Button emphasis="quiet" onClick={near.reorder}>
              {t('nearby.byWalk')}
            </Button>
          )
        }
      >
        <Stack>
          {stops.slice(0, NEAREST).map(({ stopCode, name, otherCodes, metres, isWalked }) => (
            <StopCard
              key={stopCode}
              stopCode={stopCode}
              stopName={name}
              otherCodes={otherCodes}
              metres={hidesDistances ? undefined : metres}
              isWalked={isWalked}
            />
          ))}
        </Stack>
      </Section>
      {stops.length > NEAREST && (
        <Section title={t('nearby.further')}>
          <FurtherStops stops={stops.slice(NEAREST)} hidesDistances={hidesDistances} />
        </Section>
      )}
      {stops.some(({ isWalked }) => isWalked) && <StreetsCredit />}
    </>
  );
}

const codesOf = (stops: readonly Placed<NearStop>[]): string[] =>
  stops.flatMap(({ stopCode, otherCodes }) => [stopCode, ...otherCodes]);

/** As many as one request holds. It names the stops, since the rider's position stays on the device. */
function FurtherStops({ stops, hidesDistances }: { stops: Placed<NearStop>[]; hidesDistances: boolean }): ReactNode {
  const listed = stops.filter((_, index) => codesOf(stops.slice(0, index + 1)).length <= MOST_STOPS);
  // In a fixed order, so that a few steps along the street ask for the same boards.
  const asked = useBoards(codesOf(listed).sort(), 'slow');
  const boards = withExpirySaidOnce(
    codesOf(listed).flatMap((code) => asked.filter(({ stopCode }) => stopCode === code)),
  );
  return (
    <Stack>
      {listed.map((stop) => (
        <BoardCard
          key={stop.stopCode}
          board={boards.filter(({ stopCode }) => stopCode === stop.stopCode)[0]}
          others={boards.filter(({ stopCode }) => stop.otherCodes.includes(stopCode))}
          stop={stop}
          metres={hidesDistances ? undefined : stop.metres}
          isWalked={stop.isWalked}
          star={<FavouriteStar target={saveableStop(stop)} />}
        />
      ))}
    </Stack>
  );
}
