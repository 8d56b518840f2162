import { Fragment, type ReactNode } from 'react';
import type { Board } from '#contracts/arrivals';
import { firstRows, groupsOf, type BoardRow, type RowGroup } from '#transit/arrivals/rows';
import { fromIso } from '#transit/time/units';
import { Notice, Skeleton } from '../../ui/feedback';
import { LineBadge } from '../../ui/LineBadge';
import styles from './BoardPreview.module.css';
import { headingTitle, isRing, needHeadings } from './Heading';
import { noticesOf } from './notices';
import { CompactRow, hasExpress } from './Row';
import type { LiveBoard } from './useBoard';
import { useWording } from './wording';

/** A station with up to `whole` rows shows them all: saying that one or two are hidden would take as much room. */
const ROWS = { perHeading: 4, withoutHeadings: 3, most: 8, whole: 10 };
const MOST_BADGES = 6;

type OwnBoard = LiveBoard & { stopCode: string };

interface BoardPreviewProps extends OwnBoard {
  /** The boards of the other stations in the same place. */
  others?: readonly OwnBoard[];
  markOf?: (row: BoardRow, stopCode: string) => ReactNode;
}

/** A heading that names its rows' only destination would say it twice. */
const addsToRows = ({ heading, rows }: RowGroup): boolean =>
  isRing(heading) ||
  heading?.ends.length !== 1 ||
  rows.some(({ arrivals }) => arrivals[0].destination !== heading.ends[0].destination);

const pinnedFirst = (a: BoardRow, b: BoardRow): number => Number(b.isPinned) - Number(a.isPinned);

/** Each board's headings in turn. Rows under none, as at a pole that two feeds share, make one list in time order. */
function groupsOnCard(boards: readonly { board: Board; rows: BoardRow[] }[]): RowGroup[] {
  const groups = boards.flatMap(({ board, rows }) =>
    groupsOf(rows, board.headings).map((group) => ({ ...group, key: `${board.stopCode} ${group.key}` })),
  );
  const rest = groups
    .flatMap(({ heading, rows }) => (heading ? [] : rows))
    .sort((a, b) => pinnedFirst(a, b) || fromIso(a.arrivals[0].time) - fromIso(b.arrivals[0].time));
  return [...groups.filter(({ heading }) => heading), { key: '', rows: rest }]
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => pinnedFirst(a.rows[0], b.rows[0]));
}

/** A board's first rows each way, for a card. What a rider must know to trust them comes along. */
export function BoardPreview({ others = [], markOf, ...own }: BoardPreviewProps): ReactNode {
  const { stopCode, content, moment, isOnline } = own;
  const wording = useWording(moment);
  const { t } = wording;
  if (content.state === 'loading') return <Skeleton rows={ROWS.withoutHeadings} rowHeight={2.25} />;
  if (content.state === 'notFound') return <p className={styles.note}>{t('stop.notFound', { code: stopCode })}</p>;
  const failure = <p className={styles.note}>{t(isOnline ? 'board.error' : 'common.offline')}</p>;
  if (content.state !== 'shown') return failure;

  const boards = [own, ...others].flatMap((one) => (one.content.state === 'shown' ? one.content : []));
  const stopOf = new Map(boards.flatMap(({ board, rows }) => rows.map((row) => [row, board.stopCode] as const)));
  const groups = groupsOnCard(boards);
  const all = groups.flatMap(({ rows }) => rows);
  const perGroup = groups.length > 1 ? ROWS.perHeading : ROWS.withoutHeadings;
  const isSmallStation = groups.length > 1 && all.length <= ROWS.whole;
  const shown = isSmallStation ? groups : firstRows(groups, perGroup, Math.max(ROWS.most, groups.length));
  const isTitled = needHeadings(groups) && shown.some(addsToRows);
  const onCard = shown.flatMap(({ rows }) => rows);
  const hidden = all.filter((row) => !onCard.includes(row));
  const hiddenLines = new Map(hidden.map(({ arrivals: [first] }) => [first.lineCode, first]));
  for (const { arrivals } of onCard) hiddenLines.delete(arrivals[0].lineCode);
  const notices = boards
    .flatMap(({ board, trouble }, place) =>
      noticesOf(board, trouble, wording).filter((notice) =>
        notice.explainsEmptiness ? place === 0 : notice.tone === 'warning',
      ),
    )
    .filter(({ text }, index, all) => all.findIndex((notice) => notice.text === text) === index);
  return (
    <>
      {shown.map((group) => (
        <Fragment key={group.key}>
          {isTitled && <p className={styles.heading}>{headingTitle(group, wording)}</p>}
          <ul>
            {group.rows.map((row) => (
              <CompactRow
                key={row.key}
                row={row}
                wording={wording}
                isBesideExpress={hasExpress(group.rows)}
                mark={markOf?.(row, stopOf.get(row) ?? stopCode)}
              />
            ))}
          </ul>
        </Fragment>
      ))}
      {hidden.length > 0 && (
        <p className={styles.more}>
          {t('home.moreRows', { count: hidden.length })}{' '}
          {[...hiddenLines.values()].slice(0, MOST_BADGES).map((line) => (
            <LineBadge key={line.lineCode} line={line} size="tiny" />
          ))}
        </p>
      )}
      {others.some((other) => other.content.state === 'failed') && failure}
      {notices.length > 0 && (
        <div className={styles.notices}>
          {notices.map((notice) => (
            <Notice key={notice.text} {...notice} tone="info" />
          ))}
        </div>
      )}
    </>
  );
}
