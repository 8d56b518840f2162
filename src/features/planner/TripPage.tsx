import { CircleAlert, Info, SearchX, Share2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import type { Route } from '#contracts/routes';
import { pointPlaceId } from '#transit/catalog/place-ids';
import { sumBy } from '#transit/collections';
import { useNow } from '../../platform/time';
import { ActionBar } from '../../ui/ActionBar';
import { ButtonLink, IconButton } from '../../ui/controls';
import { Facts } from '../../ui/Facts';
import { Message, Notice } from '../../ui/feedback';
import { Stack } from '../../ui/layout';
import { MapBeside, useIsWide } from '../../ui/MapBeside';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { shareLink } from '../../ui/share';
import { StreetsCredit } from '../../ui/StreetsCredit';
import { Tabs } from '../../ui/Tabs';
import { useWords } from '../../ui/useWords';
import { Alerts } from '../alerts';
import { OtherZoneNotice } from '../arrivals';
import { SaveTripButton } from '../favourites';
import { chanceOfRide, RemindButton } from '../reminders';
import { HERE, plannerPath, readOptions, readQuestion, type TripQuestion } from './address';
import { FareSources } from './Fares';
import { useHandedRoute } from './handed-route';
import { hasLeft, isEstimate, journeyOf, type Journey } from './journeys';
import { NoAnswer } from './NoAnswer';
import { RouteMap } from './RouteMap';
import { RouteNotices } from './RouteNotices';
import routeStyles from './routes.module.css';
import { RouteSummary } from './RouteSummary';
import { StartTrip } from './StartTrip';
import { Steps } from './Steps';
import { walksOf } from './timeline';
import styles from './trip.module.css';
import { savedEndOf, useEnd } from './useEnd';
import { useRoutes } from './useRoutes';

/** Notices above it may have pushed the map off the screen. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Once there is a route, "my location" is where it was planned from: the rider walks on, and the trip must not. */
function fixedEnd(id: string, planned: Route['legs'][number]['startLocation'] | undefined, name: string): string {
  if (id !== HERE || !planned) return id;
  return pointPlaceId({ lat: planned.latLng.latitude, lng: planned.latLng.longitude }, name);
}

export function TripPage(): ReactNode {
  const [parameters] = useSearchParams();
  const { from, to, when, isLast, options } = readQuestion(parameters);
  if (!when || from === '' || to === '') {
    return <Navigate to={plannerPath({ from, to, when, options })} replace />;
  }
  return <Trip key={parameters.toString()} question={{ from, to, when, isLast, options }} parameters={parameters} />;
}

function Trip({ question, parameters }: { question: TripQuestion; parameters: URLSearchParams }): ReactNode {
  const { t } = useTranslation();
  const location = useLocation();
  const now = useNow();
  const isWide = useIsWide();
  // A route stays on screen after its bus has left and it is planned no more.
  const [route, setRoute] = useState(useHandedRoute(parameters.get('route')));
  const origin = useEnd(
    fixedEnd(question.from, route?.legs.at(0)?.startLocation, t('planner.startPoint')),
    'from',
    true,
  );
  const destination = useEnd(fixedEnd(question.to, route?.legs.at(-1)?.endLocation, t('planner.endPoint')), 'to', true);
  const options = readOptions(parameters);
  const plan = useRoutes(origin.placeId, destination.placeId, question, options);
  const [tab, setTab] = useState(0);
  const title = `${origin.name} → ${destination.name}`;
  usePageTitle(title);

  const current = plan.answer?.routes.find(({ routeId }) => routeId === parameters.get('route'));
  if (current && current !== route) setRoute(current);
  const { kind, time } = question.when;
  const journey = useMemo(() => route && journeyOf(route, { kind, time }), [route, kind, time]);

  // Someone else's "my location" is another place, with other routes.
  const isSettled = Boolean(plan.answer ?? plan.refusal ?? origin.problem ?? destination.problem);
  if (isSettled && !route && !current && [question.from, question.to].includes(HERE)) {
    return <Navigate to={plannerPath(question)} replace />;
  }

  const others = (
    <ButtonLink to={plannerPath(time > now ? question : { ...question, when: undefined })}>
      {t('trip.others')}
    </ButtonLink>
  );
  const map = <RouteMap route={route} origin={origin} destination={destination} />;

  function content(): ReactNode {
    if (!journey) {
      if (!plan.answer) return <NoAnswer plan={plan} />;
      return (
        <Message icon={SearchX} text={t('trip.gone')}>
          {others}
        </Message>
      );
    }
    const isInDoubt = plan.answer && !current && !hasLeft(journey, now);
    const steps = (
      <Steps journey={journey} origin={origin.name} destination={destination.name} isStepFree={options.stepFree} />
    );
    return (
      <>
        {isInDoubt && <Notice icon={CircleAlert} tone="warning" text={t('trip.changed')} />}
        <RouteNotices plan={plan} journeys={[journey]} />
        <Stack>
          {isInDoubt && others}
          <div className={routeStyles.card}>
            <RouteSummary journey={journey} />
            <Totals journey={journey} />
          </div>
          <StartTrip journey={journey} destination={question.to === HERE ? undefined : destination} />
          <RemindButton chances={journey.rides.slice(0, 1).map((ride) => chanceOfRide(ride, journey.start))} />
          {isWide ? (
            steps
          ) : (
            <Tabs label={t('trip.title')} tabs={[t('trip.steps'), t('common.map')]} chosen={tab} onChoose={setTab}>
              {tab === 0 ? (
                steps
              ) : (
                <div ref={bringIntoView} className={styles.map}>
                  {map}
                </div>
              )}
            </Tabs>
          )}
          <FareSources journey={journey} />
          {options.stepFree && <Notice icon={Info} tone="info" text={t('planner.stepFreeHint')} />}
          {walksOf(journey).some(isEstimate) && <Notice icon={Info} tone="info" text={t('trip.walkNote')} />}
        </Stack>
        {journey.steps.some(({ turns }) => turns) && <StreetsCredit />}
        <Alerts about={{ rides: journey.rides }} />
        <OtherZoneNotice />
      </>
    );
  }

  const share = (): void => void shareLink(title, location.pathname + location.search);
  return (
    <MapBeside map={map}>
      <ActionBar
        title={destination.name}
        subtitle={t('planner.fromPlace', { name: origin.name })}
        before={<BackButton parent={plannerPath(question)} />}
        actions={
          <>
            <SaveTripButton
              from={savedEndOf(question.from, origin)}
              to={savedEndOf(question.to, destination)}
              options={options}
              time={time}
            />
            <IconButton icon={Share2} label={t('common.share')} onClick={share} />
          </>
        }
      />
      {content()}
    </MapBeside>
  );
}

function Totals({ journey }: { journey: Journey }): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  const { rides } = journey;
  if (rides.length === 0) return null;
  const walks = walksOf(journey);
  const walked = sumBy(walks, (step) => step.distanceMeters);
  const stops = t('trip.stops', { count: sumBy(rides, (ride) => ride.stopCount) });
  const distance = (walks.some(isEstimate) ? '≈ ' : '') + words.distance(walked);
  return (
    <p className={routeStyles.detail}>
      <Facts facts={[stops, walked > 0 && t('trip.walked', { distance })]} />
    </p>
  );
}
