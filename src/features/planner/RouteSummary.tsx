import { ChevronRight, Footprints } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { arrangementText } from '../../i18n/run';
import { useNow } from '../../platform/time';
import { Facts } from '../../ui/Facts';
import { LineBadge } from '../../ui/LineBadge';
import { useModeName } from '../../ui/useModeName';
import { useWords } from '../../ui/useWords';
import { AlertMark } from '../alerts';
import { CertaintyMark } from './CertaintyMark';
import { TripFare } from './Fares';
import { hasLeft, isEstimate, type Journey } from './journeys';
import styles from './routes.module.css';
import { timelineOf, type TimedStep } from './timeline';

const LONG_WAIT_MINUTES = 45;

/** A journey at a glance. */
export function RouteSummary({ journey }: { journey: Journey }): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  const now = useNow();
  const { route, steps, rides, start, end, minutes } = journey;
  const first = rides.at(0);
  // The same line going on is one ride to the eye.
  const timeline = timelineOf(journey);
  const longestWait = Math.max(...timeline.map(({ waitMinutes }) => waitMinutes));
  const shown = timeline.filter(({ transitDetails: ride, ...step }, index) => {
    if (!ride) return step.minutes > 0 && !step.isInStation;
    const before = index === 0 ? undefined : steps[index - 1].transitDetails;
    return !ride.staysOnBoard || ride.transitLine.lineCode !== before?.transitLine.lineCode;
  });
  const facts = [
    route.routeLabels.includes('LEAST_WALKING') && t('planner.leastWalking'),
    route.routeLabels.includes('FEWEST_CHANGES') && t(route.changes === 0 ? 'planner.direct' : 'planner.fewestChanges'),
    route.changes > 0 && t('planner.changes', { count: route.changes }),
    route.longWalkMeters !== undefined && t('planner.longWalk', { distance: words.distance(route.longWalkMeters) }),
    steps.some(({ mayHaveSteps }) => mayHaveSteps) && t('walk.mayHaveSteps'),
    // A call has to be made before setting out, so it is said before the route is opened.
    ...rides.map(({ pickup, phone }) => pickup === 'phone' && arrangementText(t, 'pickup', pickup, phone)),
  ];
  const warnings = [
    hasLeft(journey, now) && t('planner.hasLeft'),
    route.lastOfNight && t('planner.lastOfNight'),
    rides.some(({ tight }) => tight) && t('planner.tight'),
    longestWait >= LONG_WAIT_MINUTES && t('trip.wait', { duration: words.duration(longestWait) }),
  ];
  const day = words.otherDay(start);

  return (
    <>
      <p className={styles.head}>
        {day !== undefined && <span className={styles.day}>{day} </span>}
        <span>
          {words.clock(start, first?.stopDetails.departureStop.timeZone)} –{' '}
          {words.clock(end, rides.at(-1)?.stopDetails.arrivalStop.timeZone)}
        </span>{' '}
        <span className={styles.duration}>
          {words
            .duration(minutes)
            .split(/(\d+)/)
            .map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part))}
        </span>
      </p>
      <p className={styles.steps}>
        {shown.map((step, index) => (
          <Fragment key={index}>
            {index > 0 && <ChevronRight size={14} />} <StepToken step={step} isAlone={rides.length === 0} />{' '}
          </Fragment>
        ))}
      </p>
      <p className={styles.detail}>
        {first
          ? t('planner.leavesFrom', {
              time:
                (first.approximate ? '≈' : '') +
                words.clock(first.stopDetails.departureTime, first.stopDetails.departureStop.timeZone),
              stop: first.stopDetails.departureStop.name,
            })
          : t('planner.allOnFoot')}{' '}
        {first && <CertaintyMark ride={first} isQuiet />}
      </p>
      <TripFare journey={journey} />
      {facts.some(Boolean) && (
        <p className={styles.detail}>
          <Facts facts={facts} />
        </p>
      )}
      {warnings.some(Boolean) && (
        <p className={styles.warning}>
          <Facts facts={warnings} />
        </p>
      )}
    </>
  );
}

function StepToken({ step, isAlone }: { step: TimedStep; isAlone: boolean }): ReactNode {
  const { t } = useTranslation();
  const modeName = useModeName();
  const words = useWords();
  const ride = step.transitDetails;
  if (ride) {
    const line = ride.transitLine;
    return (
      <>
        <span className="visually-hidden">{modeName(line.mode)} </span>
        <LineBadge line={line} mark={<AlertMark about={{ rides: [ride] }} />} />
        {ride.otherLines?.map((other) => (
          <Fragment key={other.lineCode}>
            {' '}
            <span className={styles.detail}>{t('planner.or')}</span> <LineBadge line={other} />
          </Fragment>
        ))}
      </>
    );
  }
  return (
    <span className={styles.walk}>
      <Footprints size={16} />
      {isAlone ? (
        (isEstimate(step) ? '≈ ' : '') + words.distance(step.distanceMeters)
      ) : (
        <>
          <span aria-hidden>{step.minutes}</span>
          <span className="visually-hidden">{t('planner.walkFor', { duration: words.duration(step.minutes) })}</span>
        </>
      )}
    </span>
  );
}
