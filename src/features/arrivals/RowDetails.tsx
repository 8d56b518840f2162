import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Arrival } from '#contracts/arrivals';
import { followPath } from '#contracts/pages';
import { api } from '#store/api/index';
import { ageArrivals } from '#transit/arrivals/ageing';
import { rowKeyOf, type BoardRow } from '#transit/arrivals/rows';
import { fromIso, type Instant } from '#transit/time/units';
import { Button } from '../../ui/controls';
import { Facts } from '../../ui/Facts';
import { pollingEvery } from '../../ui/polling';
import { Countdown } from './Countdown';
import { Cautions, Destination } from './Row';
import styles from './RowDetails.module.css';
import { clockOf, detailsOf, dueOf, useWording, type Moment } from './wording';

const SHOWN_AT_FIRST = 6;
const REFRESH_MS = 60_000;

/** The row's own departures, which are the freshest, and then the rest of the day's. */
export function useDepartures(stopCode: string, { key, arrivals }: BoardRow, now: Instant): Arrival[] {
  const { lineCode, lineDir } = arrivals[0];
  const { currentData } = api.useLaterDeparturesQuery({ stopCode, lineCode, lineDir }, pollingEvery(REFRESH_MS));
  const last = fromIso(arrivals[arrivals.length - 1].time);
  const isOnRow = ({ runId, time }: Arrival): boolean =>
    fromIso(time) <= last || (runId !== undefined && arrivals.some((own) => own.runId === runId));
  const later = ageArrivals(currentData?.arrivals ?? [], now).filter((one) => rowKeyOf(one) === key && !isOnRow(one));
  return [...arrivals, ...later];
}

/** A row's departures in full, each as a link to its run. */
export function RowDetails({ stopCode, row, moment }: { stopCode: string; row: BoardRow; moment: Moment }): ReactNode {
  const wording = useWording(moment);
  const departures = useDepartures(stopCode, row, moment.now);
  const [isWhole, setIsWhole] = useState(false);
  return (
    <>
      <ul>
        {departures.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map((arrival, index) => {
          const due = dueOf(arrival, moment);
          const isCancelled = arrival.status === 'cancelled';
          const Clock = isCancelled ? 's' : 'span';
          return (
            <li key={index}>
              <Link className={styles.arrival} to={followPath(stopCode, arrival)}>
                <Clock className={styles.clock}>{clockOf(arrival, moment)}</Clock>
                <span className={styles.text}>
                  <Destination arrival={arrival} wording={wording} />
                  {!isCancelled && (
                    <span className={styles.details}>
                      <Facts facts={detailsOf(arrival, wording, true)} />
                    </span>
                  )}
                  <Cautions arrival={arrival} wording={wording} />
                </span>
                {due.kind !== 'clock' || isCancelled ? (
                  <Countdown arrival={arrival} wording={wording} size="small" />
                ) : (
                  due.isTomorrow && <span className={styles.details}>{wording.t('board.tomorrow')}</span>
                )}
                <ChevronRight size={18} className={styles.details} />
              </Link>
            </li>
          );
        })}
      </ul>
      {departures.length > SHOWN_AT_FIRST && (
        <div className={styles.more}>
          <Button emphasis="quiet" aria-expanded={isWhole} onClick={() => setIsWhole(!isWhole)}>
            {wording.t(isWhole ? 'board.fewer' : 'board.later')}
          </Button>
        </div>
      )}
    </>
  );
}
