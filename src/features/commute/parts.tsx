import { Ban, ChevronRight, Footprints, MoonStar } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { MINUTE, type Instant } from '#transit/time/units';
import { useIsOnline } from '../../platform/connection';
import { useEdition } from '../../platform/edition';
import { useNow } from '../../platform/time';
import { Button } from '../../ui/controls';
import { Facts } from '../../ui/Facts';
import { LineBadge } from '../../ui/LineBadge';
import { useWords } from '../../ui/useWords';
import { CertaintyMark, useHandingOver, type Journey, type Plan } from '../planner';
import { linesOf, type Cancellation, type Chance } from './chances';
import styles from './commute.module.css';
import type { TripPlan } from './useTripPlan';

/** Beyond this, the clock time says more than the minutes. */
const LONGEST_COUNTDOWN = 59;
const MOST_CANCELLATIONS = 3;

function Lines({ lines, size }: { lines: Chance['lines']; size?: 'tiny' }): ReactNode {
  return (
    <span className={styles.lines}>
      {lines.map((line, at) => (
        <Fragment key={at}>
          {at > 0 && size === undefined && <ChevronRight size={14} />} <LineBadge line={line} size={size} />{' '}
        </Fragment>
      ))}
    </span>
  );
}

export function NextJourney({ journey, path }: { journey: Journey; path: string }): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  const now = useNow();
  const handingOver = useHandingOver();
  const { route, rides, start, end } = journey;
  const first = rides.at(0);
  const zone = first?.stopDetails.departureStop.timeZone;
  // Rounded down, so that it never promises a minute that the rider does not have.
  const minutes = Math.floor((start - now) / MINUTE);
  const roughly = rides.some(({ approximate }) => approximate) ? '≈' : '';

  function when(): string {
    if (!first) return words.duration(journey.minutes);
    if (minutes > LONGEST_COUNTDOWN) return t('commute.leaveAt', { time: words.clock(start, zone) });
    return minutes < 1 ? t('commute.leaveNow') : t('commute.leaveIn', { minutes });
  }
  const warnings = [
    route.lastOfNight && t('planner.lastOfNight'),
    rides.some(({ tight }) => tight) && t('planner.tight'),
  ];

  return (
    <Link className={styles.next} to={path} {...handingOver(route)}>
      <p className={styles.answer}>
        {first ? (
          <Lines lines={linesOf(journey)} />
        ) : (
          <span className={styles.lines}>
            <Footprints size={18} /> {t('planner.allOnFoot')}{' '}
          </span>
        )}
        <span className={styles.when} data-is-now={first !== undefined && minutes < 1}>
          {minutes > LONGEST_COUNTDOWN && words.otherDay(start)?.concat(' · ')}
          {when()
            .split(/(\d[\d:]*)/)
            .map((part, at) => (at % 2 === 1 ? <b key={at}>{part}</b> : part))}
        </span>
      </p>{' '}
      <p className={styles.times}>
        <Facts
          facts={[
            first &&
              minutes >= 1 &&
              minutes <= LONGEST_COUNTDOWN &&
              t('commute.leaveAt', { time: words.clock(start, zone) }),
            t('commute.arriveAt', { time: roughly + words.clock(end, rides.at(-1)?.stopDetails.arrivalStop.timeZone) }),
          ]}
        />
      </p>{' '}
      {first && (
        <p className={styles.detail}>
          {t('commute.boarding', {
            time: (first.approximate ? '≈' : '') + words.clock(first.stopDetails.departureTime, zone),
            stop: first.stopDetails.departureStop.name,
            headsign: first.headsign,
          })}{' '}
          <CertaintyMark ride={first} isQuiet />
        </p>
      )}
      {warnings.some(Boolean) && (
        <p className={styles.warning}>
          <Facts facts={warnings} />
        </p>
      )}
    </Link>
  );
}

export function Cancellations({ cancellations }: { cancellations: Cancellation[] }): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  return cancellations.slice(0, MOST_CANCELLATIONS).map(({ arrival, stopName: stop }) => (
    <p key={arrival.lineCode + arrival.time + stop} className={styles.cancelled}>
      <Ban size={15} />
      {t(arrival.skipsStop ? 'commute.skips' : 'commute.cancelled', {
        line: arrival.lineNumber,
        time: words.clock(arrival.time),
        stop,
      })}
    </p>
  ));
}

export function LaterChances({ chances, after }: { chances: Chance[]; after: Instant }): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  if (chances.length === 0) return null;
  return (
    <div className={styles.row}>
      <span aria-hidden>{t('commute.later')}</span>
      <ul aria-label={t('commute.later')}>
        {chances.map(({ start, end, lines }) => (
          <li key={start}>
            <Lines lines={lines} size="tiny" />
            <span>
              {words.otherDay(start) !== words.otherDay(after) && words.otherDay(start)} <b>{words.clock(start)}</b> –{' '}
              {words.clock(end)}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface LastWayProps {
  last: NonNullable<TripPlan['last']>;
  isHome: boolean;
  path: string;
}

export function LastWay({ last, isHome, path }: LastWayProps): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  return (
    <Link className={styles.last} to={path}>
      <MoonStar size={16} />
      {typeof last === 'string' ? (
        <span>{t(`commute.${last}`)}</span>
      ) : (
        <>
          <span>{t(isHome ? 'commute.lastHome' : 'commute.last', { time: words.clock(last.start) })} </span>
          <Lines lines={linesOf(last)} size="tiny" />
        </>
      )}
    </Link>
  );
}

/** Says why there is none. */
export function NoJourney({ plan: { refusal, hasFailed, retry } }: { plan: Plan }): ReactNode {
  const { t } = useTranslation();
  const { name } = useEdition();
  const isOnline = useIsOnline();
  if (refusal) return <p className={styles.note}>{t(`refusals.${refusal}`, { name })}</p>;
  if (!hasFailed) return <p className={styles.note}>{t('commute.noJourney')}</p>;
  return (
    <div className={styles.note}>
      <p>{t(isOnline ? 'common.error' : 'common.offline')}</p>
      <Button onClick={retry}>{t('common.retry')}</Button>
    </div>
  );
}
