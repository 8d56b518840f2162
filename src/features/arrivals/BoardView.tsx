import { Clock, Radio, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardRow } from '#transit/arrivals/rows';
import { fromIso } from '#transit/time/units';
import { IconButton } from '../../ui/controls';
import { LoadFailure, Message, Notice, Skeleton } from '../../ui/feedback';
import styles from './BoardView.module.css';
import { noticesOf } from './notices';
import type { MarkOf } from './Row';
import { RowGroups } from './RowList';
import type { LiveBoard } from './useBoard';
import { agoText, useWording, type Wording } from './wording';

interface BoardViewProps extends LiveBoard {
  isSimulated: boolean;
  onOpenRow: (row: BoardRow) => void;
  /** Stands in the status line, which has the height for it. */
  aside?: ReactNode;
  markOf?: MarkOf;
}

/** A stop's whole board. It takes props only. */
export function BoardView(props: BoardViewProps): ReactNode {
  const { content, moment, isSimulated, isRefreshing, refresh, onOpenRow, aside, markOf } = props;
  const wording = useWording(moment);
  const { t } = wording;
  const shown = content.state === 'shown' ? content : undefined;
  const notices = shown ? noticesOf(shown.board, shown.trouble, wording) : [];
  const reason = shown?.rows.length === 0 ? notices.find((notice) => notice.explainsEmptiness) : undefined;
  const noticesIn = (place: 'above' | 'below'): ReactNode =>
    notices
      .filter((notice) => notice !== reason && (notice.isFootnote ? 'below' : 'above') === place)
      .map((notice) => <Notice key={notice.text} {...notice} />);

  return (
    <>
      <div className={styles.status}>
        <BoardStatus content={content} isSimulated={isSimulated} wording={wording} />
        {aside}
        <IconButton
          icon={RefreshCw}
          label={t('board.refresh')}
          iconClassName={isRefreshing ? styles.refreshing : styles.refresh}
          onClick={refresh}
        />
      </div>
      <div role="status">{noticesIn('above')}</div>
      {content.state === 'loading' && <Skeleton rows={5} rowHeight={4.5} />}
      {content.state === 'failed' && <LoadFailure text={t('board.error')} onRetry={refresh} />}
      {reason && <Message icon={reason.icon} text={reason.text} />}
      {shown && shown.rows.length > 0 && (
        <RowGroups
          rows={shown.rows}
          headings={shown.board.headings}
          moment={moment}
          markOf={markOf}
          onOpen={onOpenRow}
        />
      )}
      <div className={styles.footnotes}>{noticesIn('below')}</div>
    </>
  );
}

/** What the times rest on, and how old that is. */
export function BoardStatus({
  content,
  wording,
  isSimulated,
}: Pick<BoardViewProps, 'content' | 'isSimulated'> & { wording: Wording }): ReactNode {
  const { t, now } = wording;
  const arrivals = content.state === 'shown' ? content.rows.flatMap((row) => row.arrivals) : [];
  const reported = arrivals.flatMap(({ status, report }) =>
    report && status !== 'cancelled' ? fromIso(report.measuredAt) : [],
  );
  const isLive = arrivals.some(({ status }) => status === 'live');

  function summary(): string | undefined {
    if (content.state !== 'shown' || arrivals.length === 0) return undefined;
    if (reported.length === 0) {
      return t(content.board.liveState === 'pending' && !content.trouble ? 'board.searchingLive' : 'board.scheduled');
    }
    const ago = agoText(now - Math.max(...reported), t);
    return isLive ? `${t(isSimulated ? 'board.simulated' : 'board.live')} · ${ago}` : t('board.lastKnown', { ago });
  }

  return (
    <>
      {isLive ? <Radio size={16} className={styles.live} /> : arrivals.length > 0 && <Clock size={16} />}
      <p>{summary()}</p>
    </>
  );
}
