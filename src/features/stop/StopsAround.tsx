import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StopInfo } from '#contracts/catalog';
import { groupBy } from '#transit/collections';
import { LoadFailure, Skeleton } from '../../ui/feedback';
import { Section, Stack } from '../../ui/layout';
import { useBoards, withExpirySaidOnce, type StopLiveBoard } from '../arrivals';
import { BoardCard } from './StopCard';

/** The station's own board, above, has said that there is no signal. */
const withoutTrouble = (board: StopLiveBoard): StopLiveBoard =>
  board.content.state === 'shown' && board.content.trouble === 'offlinePack'
    ? { ...board, content: { ...board.content, trouble: undefined } }
    : board;

/** The buses just outside a station, with their times. */
export function StopsAround({ stops }: { stops: NonNullable<StopInfo['around']> }): ReactNode {
  const { t } = useTranslation();
  const boards = useBoards(
    stops.map(({ stopCode }) => stopCode),
    'slow',
  );
  const [{ content, refresh }] = boards;
  const places = groupBy(
    withExpirySaidOnce(boards).map((board, index) => ({ ...withoutTrouble(board), ...stops[index] })),
    ({ placeCode, stopCode }) => placeCode ?? stopCode,
  );
  return (
    <Section title={t('stop.around')}>
      <Stack>
        {[...places.values()].map(([board, ...others]) =>
          board.stop ? (
            <BoardCard
              key={board.stopCode}
              board={board}
              others={others}
              stop={board.stop}
              metres={board.distanceMeters}
            />
          ) : (
            content.state === 'loading' && <Skeleton key={board.stopCode} rows={2} rowHeight={4.5} />
          ),
        )}
        {content.state === 'failed' && !boards[0].stop && <LoadFailure text={t('board.error')} onRetry={refresh} />}
      </Stack>
    </Section>
  );
}
