import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { headwayOf, type Card } from '#transit/planner/cards';
import { MINUTE } from '#transit/time/units';
import { useWords } from '../../ui/useWords';
import { useHandingOver } from './handed-route';
import type { Journey } from './journeys';
import styles from './routes.module.css';

interface OtherDeparturesProps {
  card: Card<Journey>;
  pathOf: (journey: Journey) => string;
}

/** When else a card's first vehicle leaves. Those that were planned open as trips of their own. */
export function OtherDepartures({ card: { best, others }, pathOf }: OtherDeparturesProps): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  const handingOver = useHandingOver();
  const first = best.rides.at(0);
  if (!first) return null;
  const clock = (time: string): string => words.clock(time, first.stopDetails.departureStop.timeZone);
  const headway = headwayOf(best);
  // With a change, the next vehicle may not make the same connection.
  const unplanned = others.length === 0 && best.rides.length === 1 && !best.route.lastOfNight && first.nextDepartures;
  const times = (unplanned || []).map(({ departureTime }) => departureTime);
  if (others.length === 0 && times.length === 0 && headway === undefined) return null;

  return (
    <p className={styles.departures}>
      {headway !== undefined && (
        <span>{t('planner.every', { duration: words.duration(Math.max(1, Math.round(headway / MINUTE))) })}</span>
      )}{' '}
      {others.length > 0 && <span>{t('planner.alsoAt', { times: '' })}</span>}
      {times.length > 0 && <span>{t('planner.alsoAt', { times: times.map(clock).join(', ') })}</span>}
      {others.map((other) => (
        <Link key={other.route.routeId} to={pathOf(other)} {...handingOver(other.route)}>
          <span className="visually-hidden">{t('planner.departure')} </span>
          {clock(other.rides[0].stopDetails.departureTime)}
          {other.route.lastOfNight && ` ${t('planner.lastMark')}`}
        </Link>
      ))}
    </p>
  );
}
