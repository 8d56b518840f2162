import { ChevronDown, Footprints } from 'lucide-react';
import { Fragment, type CSSProperties, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { linePath, stopPath } from '#contracts/pages';
import type { RouteStop, TransitDetails } from '#contracts/routes';
import type { Instant } from '#transit/time/units';
import { arrangementText, platformText, vehicleFacts } from '../../i18n/run';
import { Facts } from '../../ui/Facts';
import { LineBadge } from '../../ui/LineBadge';
import { TurnList, WalkFeatures } from '../../ui/Turns';
import { useModeName } from '../../ui/useModeName';
import { useWords } from '../../ui/useWords';
import { CertaintyMark } from './CertaintyMark';
import { useFareFacts } from './Fares';
import type { Journey } from './journeys';
import { RideChoices } from './RideChoices';
import { timelineOf, type TimedStep } from './timeline';
import styles from './trip.module.css';

interface StepsProps {
  journey: Journey;
  origin: string;
  destination: string;
  isStepFree: boolean;
}

/** The journey from top to bottom, along a track in each line's colour. */
export function Steps({ journey, origin, destination, isStepFree }: StepsProps): ReactNode {
  const { t } = useTranslation();
  const { rides, start, end } = journey;
  const steps = timelineOf(journey);

  return (
    <ol className={styles.steps} aria-label={t('trip.steps')}>
      {!steps[0].transitDetails && <EndRow name={origin} time={start} stop={rides.at(0)?.stopDetails.departureStop} />}
      {steps.map((step, index) => {
        const ride = step.transitDetails;
        if (!ride) return <WalkRow key={index} step={step} isStepFree={isStepFree} />;
        const goesOn = steps.at(index + 1)?.transitDetails?.staysOnBoard ?? false;
        const isSameStop = index > 0 && steps[index - 1].transitDetails !== undefined && !ride.staysOnBoard;
        return (
          <Fragment key={index}>
            {isSameStop && <li className={styles.walk}>{t('trip.change')}</li>}
            <RideRow step={step} ride={ride} goesOn={goesOn} isStepFree={isStepFree} />
          </Fragment>
        );
      })}
      {!steps[steps.length - 1].transitDetails && (
        <EndRow name={destination} time={end} stop={rides.at(-1)?.stopDetails.arrivalStop} />
      )}
    </ol>
  );
}

/** It is in the zone of the `stop` that it is walked to or from. */
function EndRow({ name, time, stop }: { name: string; time: Instant; stop?: RouteStop }): ReactNode {
  return (
    <li className={styles.end}>
      <span>{name}</span> <span className={styles.time}>{useWords().clock(time, stop?.timeZone)}</span>
    </li>
  );
}

function WalkRow({ step, isStepFree }: { step: TimedStep; isStepFree: boolean }): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  const { turns, mayHaveSteps, minutes } = step;
  const duration = minutes > 0 && t('planner.walkFor', { duration: words.duration(minutes) });
  const distance = words.distance(step.distanceMeters);
  if (step.isInStation) {
    return (
      <li className={styles.walk}>
        <span>
          <Facts facts={[t('trip.change'), minutes > 0 && words.duration(minutes)]} />
        </span>
      </li>
    );
  }
  if (!turns) {
    return (
      <li className={styles.walk}>
        <Footprints size={16} />
        <span>
          <Facts facts={[duration, `≈ ${distance}`, t('walk.estimate')]} />
        </span>
      </li>
    );
  }
  return (
    <li className={styles.streetWalk}>
      <details>
        <summary>
          <span className={styles.walkLength}>
            <Footprints size={16} />
            <span>
              <Facts facts={[duration, distance]} />
            </span>
            <ChevronDown size={16} />
          </span>{' '}
          <WalkFeatures turns={turns} isStepFree={isStepFree} mayHaveSteps={mayHaveSteps} />
        </summary>
        <TurnList turns={turns} />
      </details>
    </li>
  );
}

interface RideRowProps {
  step: TimedStep;
  ride: TransitDetails;
  /** The rider stays on board at its end. */
  goesOn: boolean;
  isStepFree: boolean;
}

function RideRow({ step, ride, goesOn, isStepFree }: RideRowProps): ReactNode {
  const { t } = useTranslation();
  const modeName = useModeName();
  const words = useWords();
  const { stopDetails, transitLine: line, intermediateStops, staysOnBoard } = ride;
  const length = (
    <span>
      <Facts
        facts={[
          t('trip.stops', { count: ride.stopCount }),
          step.minutes > 0 && words.duration(step.minutes),
          words.distance(step.distanceMeters),
        ]}
      />
    </span>
  );
  const vehicle = [...vehicleFacts(t, ride, isStepFree), ...useFareFacts()(ride.fare)];
  const { departureStop, arrivalStop } = stopDetails;
  const notes = [
    staysOnBoard && t('trip.stayOnBoard'),
    step.waitMinutes > 0 && t('trip.wait', { duration: words.duration(step.waitMinutes) }),
  ];

  return (
    <li className={styles.ride} style={{ '--line': line.color } as CSSProperties} data-goes-on={goesOn}>
      <StopRow
        stop={departureStop}
        time={stopDetails.departureTime}
        door="entrance"
        notes={notes}
        arrangement={arrangementText(t, 'pickup', ride.pickup, ride.phone)}
        isStepFree={isStepFree && !staysOnBoard}
      />
      <Link className={styles.line} to={linePath(line.lineCode, ride.lineDir)}>
        <LineBadge line={line} />{' '}
        <span>
          {t('spoken.towards', { destination: ride.headsign })}{' '}
          <span className={styles.note}>
            {modeName(line.mode)} · <CertaintyMark ride={ride} />
          </span>
          {vehicle.some(Boolean) && (
            <span className={styles.note}>
              <Facts facts={vehicle} />
            </span>
          )}
        </span>
      </Link>
      <RideChoices ride={ride} />
      {intermediateStops.length === 0 ? (
        <p className={styles.length}>{length}</p>
      ) : (
        <details>
          <summary className={styles.length}>
            {length}
            <ChevronDown size={16} />
          </summary>
          <ol>
            {intermediateStops.map(({ name, time, timeZone }, index) => (
              <li key={index} className={styles.passed}>
                <span>{name}</span> <span className={styles.time}>{words.clock(time, timeZone)}</span>
              </li>
            ))}
          </ol>
        </details>
      )}
      {!goesOn && (
        <StopRow
          stop={arrivalStop}
          door="exit"
          time={stopDetails.arrivalTime}
          arrangement={arrangementText(t, 'dropOff', ride.dropOff, ride.phone)}
          isStepFree={isStepFree}
        />
      )}
    </li>
  );
}

interface StopRowProps {
  stop: RouteStop;
  time: string;
  door: 'entrance' | 'exit';
  notes?: (string | false)[];
  arrangement?: string;
  isStepFree: boolean;
}

const ACCESS = { yes: 'stop.accessible', no: 'stop.notAccessible', unknown: 'trip.accessUnknown' } as const;
const DOORS = { yes: 'trip.doorAccessible', no: 'trip.doorNotAccessible', unknown: 'trip.doorUnknown' } as const;

function StopRow({ stop, time, door, notes = [], arrangement, isStepFree }: StopRowProps): ReactNode {
  const { t } = useTranslation();
  const isMoved = stop.scheduledPlatform !== undefined;
  const { entrance, lifts } = stop;
  const doorName = entrance && t(`trip.${door}`, { name: entrance.name });
  const facts = [
    ...notes,
    isStepFree && entrance ? t(DOORS[entrance.accessible], { door: doorName }) : doorName,
    !isMoved && platformText(t, stop),
    (isStepFree || stop.accessible === 'no') && t(ACCESS[stop.accessible]),
    lifts !== undefined && (lifts > 0 ? t('walkHas.lift', { count: lifts }) : t('trip.noLift')),
  ];
  return (
    <Link className={styles.stop} to={stopPath(stop.stopCode)}>
      <span>
        {stop.name} {isMoved && <strong className={styles.arrangement}>{platformText(t, stop)} </strong>}
        {arrangement !== undefined && <strong className={styles.arrangement}>{arrangement} </strong>}
        {facts.some(Boolean) && (
          <span className={styles.note}>
            <Facts facts={facts} />
          </span>
        )}
      </span>{' '}
      <span className={styles.time}>{useWords().clock(time, stop.timeZone)}</span>
    </Link>
  );
}
