import { ArrowRightLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { TripFavourite } from '#contracts/stored';
import { isEvening, isLikelyBack, isReversible, partOfDayAt } from '#store/favourites/trip-direction';
import { roleOf } from '#store/favourites/trips';
import { metresBetween } from '#transit/geo';
import { useEdition } from '../../platform/edition';
import { locate, problemOf, type DeviceLocation } from '../../platform/location';
import { useNow } from '../../platform/time';
import { Button, IconButton } from '../../ui/controls';
import { Skeleton } from '../../ui/feedback';
import { Card } from '../../ui/layout';
import { AlertsButton } from '../alerts';
import { endName, suggestedName } from '../favourites';
import { HERE, plannerPath, RouteNotices, tripPath } from '../planner';
import { chancesOfRide, RemindChip } from '../reminders';
import { upToLast } from './chances';
import styles from './commute.module.css';
import { Cancellations, LastWay, LaterChances, NextJourney, NoJourney } from './parts';
import { usePlaceId } from './usePlaceId';
import { useTripPlan } from './useTripPlan';

/** Nearer than this, there is no trip to plan. */
const THERE_METRES = 150;

/** A saved trip, the likely way round, with when to leave for it. */
export function TripCard({ trip, location }: { trip: TripFavourite; location: DeviceLocation }): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useEdition();
  const now = useNow();
  const position = location.state === 'found' ? location : undefined;
  const partOfDay = partOfDayAt(now, timeZone);
  // The rider's own choice outranks the guess, but not into the other half of the day.
  const [turned, setTurned] = useState<{ isBack: boolean; partOfDay: string }>();
  if (turned && turned.partOfDay !== partOfDay) setTurned(undefined);
  const isBack = turned?.isBack ?? isLikelyBack(trip, partOfDay, position);
  const from = isBack ? trip.to : trip.from;
  const to = isBack ? trip.from : trip.to;
  const { favName, options } = trip;

  const usesPosition = !isReversible(trip);
  const isThere =
    usesPosition &&
    position &&
    [from, to].every((end) => end === HERE || metresBetween(end, position.point) < THERE_METRES);
  const fromId = usePlaceId(from, isThere ? undefined : position?.point);
  const toId = usePlaceId(to, isThere ? undefined : position?.point);
  const wantsLast = isEvening(now, timeZone) && roleOf(from) !== 'home';
  const { plan, journey, isSpent, later, cancellations, rides, last } = useTripPlan(fromId, toId, options, wantsLast);

  // An address never holds the rider's position.
  const question = {
    from: from === HERE ? HERE : (fromId ?? from.placeId),
    to: to === HERE ? HERE : (toId ?? to.placeId),
    options,
  };
  const way = `${endName(t, from)} → ${endName(t, to)}`;
  const hasOwnName = favName !== suggestedName(t, from, to) && favName !== suggestedName(t, to, from);

  function content(): ReactNode {
    if (isThere) return <p className={styles.note}>{t('commute.alreadyThere')}</p>;
    if (usesPosition && !position && location.state !== 'loading') {
      const problem = problemOf(location);
      return (
        <div className={styles.note}>
          {problem && <p>{t(`location.${problem}`)}</p>}
          <Button onClick={() => void locate()}>{t('commute.useLocation')}</Button>
        </div>
      );
    }
    if (!journey || !plan.answer) {
      const isAwaited = (!plan.answer || isSpent) && !plan.hasFailed && !plan.refusal;
      if (isAwaited) return <Skeleton rows={2} rowHeight={4} />;
      return (
        <>
          <NoJourney plan={plan} />
          <Cancellations cancellations={cancellations} />
        </>
      );
    }
    // The time to leave says when service resumes.
    const notices = plan.answer.notices?.filter(({ kind }) => kind !== 'noService');
    const path = tripPath({ ...question, when: plan.answer.when }, options, journey.route.routeId);
    return (
      <>
        <NextJourney journey={journey} path={path} />
        <Cancellations cancellations={cancellations} />
        <LaterChances
          chances={typeof last === 'object' ? upToLast(later, last.start, timeZone) : later}
          after={journey.start}
        />
        {last && (
          <LastWay last={last} isHome={roleOf(to) === 'home'} path={plannerPath({ ...question, isLast: true })} />
        )}
        <div className={styles.notices}>
          <RouteNotices plan={{ ...plan, answer: { ...plan.answer, notices } }} journeys={[journey]} />
        </div>
      </>
    );
  }

  return (
    <Card className={styles.card} role="article" aria-label={favName}>
      <div className={styles.head}>
        <Link to={plannerPath(question)}>
          <h3>{hasOwnName ? favName : way}</h3>
          {hasOwnName && <p>{way}</p>}
        </Link>
        {rides.length > 0 && <AlertsButton about={{ rides }} />}
        {!usesPosition && (
          <IconButton
            icon={ArrowRightLeft}
            label={t('commute.turn', { name: favName })}
            onClick={() => setTurned({ isBack: !isBack, partOfDay })}
          />
        )}
      </div>
      {content()}
      <div className={styles.remind}>
        <RemindChip
          tripId={trip.tripId}
          chances={journey?.rides[0] ? chancesOfRide(journey.rides[0], journey.start) : []}
        />
      </div>
    </Card>
  );
}
