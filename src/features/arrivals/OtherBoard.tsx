import type { ReactNode } from 'react';
import type { BoardRow } from '#transit/arrivals/rows';
import { LoadFailure, Notice, Skeleton } from '../../ui/feedback';
import { noticesOf } from './notices';
import type { MarkOf } from './Row';
import { RowGroups } from './RowList';
import type { BoardContent, LiveBoard } from './useBoard';
import { useWording } from './wording';

interface OtherBoardProps extends LiveBoard {
  /** The board at the head of the page, whose notices need no repeating. */
  first: BoardContent;
  level: 'h2' | 'h3';
  markOf?: MarkOf;
  onOpenRow: (row: BoardRow) => void;
}

/** The board of another station in the same place, which carries on from the page's own. */
export function OtherBoard({ content, moment, refresh, first, level, markOf, onOpenRow }: OtherBoardProps): ReactNode {
  const wording = useWording(moment);
  if (content.state === 'loading') return <Skeleton rows={2} rowHeight={4.5} />;
  if (content.state !== 'shown') return <LoadFailure text={wording.t('board.error')} onRetry={refresh} />;
  const { board, rows, trouble } = content;
  const said = first.state === 'shown' ? noticesOf(first.board, first.trouble, wording).map(({ text }) => text) : [];
  return (
    <>
      {noticesOf(board, trouble, wording)
        .filter(
          ({ text, explainsEmptiness }) => !said.includes(text) || (explainsEmptiness === true && rows.length === 0),
        )
        .map((notice) => (
          <Notice key={notice.text} {...notice} />
        ))}
      <RowGroups
        rows={rows}
        headings={board.headings}
        level={level}
        moment={moment}
        markOf={markOf}
        onOpen={onOpenRow}
      />
    </>
  );
}
