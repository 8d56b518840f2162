import type { ReactNode } from 'react';
import type { StopInfo } from '#contracts/catalog';
import { useEdition } from '../../platform/edition';
import { dialogOnDemand, onDemand } from '../../ui/on-demand';
import { useSheetState } from '../../ui/sheets';
import { Alerts, AlertsButton } from '../alerts';
import { BoardView, OtherZoneNotice, useBoard, useBoards } from '../arrivals';
import { ComplexChips, ComplexMember } from './Complex';
import { DataSources } from './DataSources';
import { NoTimetableNotice } from './NoTimetableNotice';
import { PinHint } from './PinHint';
import { RowMarks } from './RowMarks';
import { StopFacts } from './StopFacts';
import { StopNotFound } from './StopNotFound';

const RowModal = dialogOnDemand(async () => (await import('./RowModal')).RowModal);
const StopsAround = onDemand(async () => (await import('./StopsAround')).StopsAround);

/** The boards of a whole place, the stop's facts, and last its alerts, which come later and so must push nothing down. */
export function StopBoard({ stopCode, stop }: { stopCode: string; stop?: StopInfo }): ReactNode {
  const { isDemo } = useEdition();
  const board = useBoard(stopCode);
  const complex = stop?.complex ?? [];
  const others = useBoards(complex.map((other) => other.stopCode));
  const [openId, setOpenId] = useSheetState('row');
  const { content, moment } = board;
  const shown = content.state === 'shown' ? content : undefined;
  const boards = [board, ...others].flatMap((one) => (one.content.state === 'shown' ? one.content : []));
  const open = boards
    .flatMap(({ board: { stopCode: code }, rows }) => rows.map((row) => ({ stopCode: code, row })))
    .find((one) => `${one.stopCode}/${one.row.key}` === openId);
  // A row whose last bus has left closes for good, and does not spring open when the line is back.
  if (!open && boards.some((one) => openId?.startsWith(`${one.board.stopCode}/`))) setOpenId(undefined);

  if (content.state === 'notFound') return <StopNotFound stopCode={stopCode} />;
  const place = stop ?? { stopCode: shown?.board.stopCode ?? stopCode };
  const about = { stop: place, arrivals: shown?.rows.flatMap((row) => row.arrivals) };
  const nameOf = (code: string): string => (complex.find((member) => member.stopCode === code) ?? stop)?.name ?? code;
  function refresh(): void {
    board.refresh();
    others.at(0)?.refresh();
  }
  return (
    <>
      <ComplexChips members={complex} />
      <NoTimetableNotice stop={stop} />
      <BoardView
        {...board}
        refresh={refresh}
        isSimulated={isDemo}
        aside={<AlertsButton about={about} />}
        markOf={({ arrivals }) => <RowMarks arrivals={arrivals} stopCode={place.stopCode} />}
        onOpenRow={({ key }) => setOpenId(`${shown?.board.stopCode ?? stopCode}/${key}`)}
      />
      {complex.map((member, index) => (
        <ComplexMember
          key={member.stopCode}
          member={member}
          board={others[index]}
          first={content}
          onOpenRow={({ key }) => setOpenId(`${member.stopCode}/${key}`)}
        />
      ))}
      {shown && shown.rows.length > 1 && <PinHint stopCode={shown.board.stopCode} />}
      {!moment.isLocalTime && <OtherZoneNotice />}
      <DataSources />
      {stop?.around && <StopsAround stops={stop.around} />}
      {stop && <StopFacts stop={stop} board={shown?.board} moment={moment} />}
      <Alerts about={about} />
      {open && (
        <RowModal {...open} stopName={nameOf(open.stopCode)} moment={moment} onClose={() => setOpenId(undefined)} />
      )}
    </>
  );
}
