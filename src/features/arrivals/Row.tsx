import { Pin } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Arrival } from '#contracts/arrivals';
import type { BoardRow } from '#transit/arrivals/rows';
import { Facts } from '../../ui/Facts';
import { LineBadge } from '../../ui/LineBadge';
import { Countdown } from './Countdown';
import styles from './rows.module.css';
import { spokenRow } from './spoken';
import {
  clockOf,
  detailsOf,
  dueOf,
  isTomorrow,
  lastKnownAge,
  newPlatformText,
  pickupText,
  serviceText,
  viaText,
  type Wording,
} from './wording';

interface RowProps {
  row: BoardRow;
  wording: Wording;
  /** An express leaves the same way, so a local must say that it is one. */
  isBesideExpress?: boolean;
}

/** What to lay over the corner of a row's badge. It is spoken after the row. */
export type MarkOf = (row: BoardRow) => ReactNode;

export function Row({ onOpen, mark, ...face }: RowProps & { mark?: ReactNode; onOpen: () => void }): ReactNode {
  return (
    <button type="button" className={styles.row} aria-haspopup="dialog" onClick={onOpen}>
      <RowFace {...face} />
      <span className={styles.mark}>{mark}</span>
    </button>
  );
}

export const hasExpress = (rows: readonly BoardRow[]): boolean =>
  rows.some(({ arrivals }) => arrivals[0].service === 'express');

export function RowFace({ row, wording, isBesideExpress }: RowProps): ReactNode {
  const { t } = wording;
  const [first, ...later] = row.arrivals;
  const isCancelled = first.status === 'cancelled';
  // There is room for one clock time, and for tomorrow's only where nothing else follows.
  const lastShown = later.findIndex(
    (arrival) =>
      arrival.status !== 'cancelled' &&
      (isCancelled || arrival.isLast === true || dueOf(arrival, wording).kind === 'clock'),
  );
  const following = (lastShown < 0 ? later : later.slice(0, lastShown + 1)).filter(
    (arrival, index) => index === 0 || isCancelled || !isTomorrow(arrival, wording),
  );

  return (
    <>
      <span className="visually-hidden">{spokenRow(row, wording, isBesideExpress)}</span>
      <span className={styles.face} aria-hidden>
        <LineBadge line={first} size="large" />
        <span className={styles.where}>
          <Destination arrival={first} wording={wording} isBesideExpress={isBesideExpress} />
          <span className={styles.detail}>
            {row.isPinned && <Pin size={13} />}
            {row.isPinned && `${t('board.pinned')} · `}
            {isCancelled ? <s>{clockOf(first, wording)}</s> : <Facts facts={detailsOf(first, wording)} />}
          </span>
          <Cautions arrival={first} wording={wording} />
        </span>
        <span className={styles.when}>
          <Countdown arrival={first} wording={wording} size="large" />
          {following.length > 0 && (
            <span className={styles.following}>
              {t(isCancelled ? 'board.next' : 'board.then')}
              {following.map((arrival, index) => (
                <Fragment key={index}>
                  {index === 0 ? ' ' : ', '}
                  <BriefTime arrival={arrival} after={row.arrivals[index]} wording={wording} asClock={isCancelled} />
                </Fragment>
              ))}
            </span>
          )}
        </span>
      </span>
    </>
  );
}

interface ArrivalProps {
  arrival: Arrival;
  wording: Wording;
}

/** Where it goes, and what sets it apart from others that go there. */
export function Destination({
  arrival,
  wording,
  isBesideExpress,
}: ArrivalProps & Pick<RowProps, 'isBesideExpress'>): ReactNode {
  const service = serviceText(arrival, wording, isBesideExpress);
  const via = viaText(arrival, wording);
  return (
    <span className={styles.destination}>
      {arrival.destination}
      {via !== undefined && (
        <>
          {' '}
          <span className={styles.through}>{via}</span>
        </>
      )}
      {service !== undefined && (
        <>
          {' '}
          <span className={styles.service} data-service={arrival.service}>
            {service}
          </span>
        </>
      )}
    </span>
  );
}

/** Each has a line of its own, since a rider who misses it is left behind. */
export function Cautions({ arrival, wording }: ArrivalProps): ReactNode {
  const platform = newPlatformText(arrival, wording);
  const pickup = pickupText(arrival, wording);
  return (
    <>
      {arrival.isLast && <span className={styles.warning}>{wording.t('board.last')}</span>}
      {platform !== undefined && <span className={styles.warning}>{platform}</span>}
      {pickup !== undefined && <span className={styles.pickup}>{pickup}</span>}
    </>
  );
}

function BriefTime({
  arrival,
  after,
  wording,
  asClock,
}: ArrivalProps & { after: Arrival; asClock: boolean }): ReactNode {
  const { t } = wording;
  const due = dueOf(arrival, wording);
  const time = asClock || due.kind === 'clock' ? clockOf(arrival, wording) : due.kind === 'now' ? 0 : due.minutes;
  const day = isTomorrow(arrival, wording) && !isTomorrow(after, wording) ? `${t('board.tomorrow')} ` : '';
  const text = `${day}${time}${arrival.isLast ? ` (${t('board.lastBrief')})` : ''}`;
  return arrival.status === 'cancelled' ? <s>{text}</s> : text;
}

/** A row for a card: the next departure and, if that one is cancelled, the one that does run. */
export function CompactRow({ row, wording, isBesideExpress, mark }: RowProps & { mark?: ReactNode }): ReactNode {
  const { t } = wording;
  const [first] = row.arrivals;
  const running = row.arrivals.find(({ status }) => status !== 'cancelled') ?? first;
  const isLastKnown = lastKnownAge(running, wording.now) !== undefined;
  return (
    <li className={styles.compact}>
      <span className="visually-hidden">{spokenRow(row, wording, isBesideExpress)}</span>
      <span className={styles.face} aria-hidden>
        <LineBadge line={running} />
        <span className={styles.where}>
          <Destination arrival={running} wording={wording} isBesideExpress={isBesideExpress} />
          {row.isPinned && (
            <span className={styles.detail}>
              <Pin size={13} />
              {t('board.pinned')}
            </span>
          )}
          {running !== first && (
            <span className={styles.cancelled}>
              <s>{clockOf(first, wording)}</s> {t(first.skipsStop ? 'board.skipsStop' : 'board.cancelled')}
            </span>
          )}
          {isLastKnown && <span className={styles.detail}>{detailsOf(running, wording)[0]}</span>}
          {wording.isLocalTime && <span className={styles.detail}>{t('run.localTime')}</span>}
          <Cautions arrival={running} wording={wording} />
        </span>
        <span className={styles.when}>
          <Countdown arrival={running} wording={wording} size="small" />
        </span>
      </span>
      <span className={styles.mark}>{mark}</span>
    </li>
  );
}
