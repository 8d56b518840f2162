import { Pin, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { idOf } from '#store/favourite-changes';
import { changeFavourites } from '#store/favourites';
import { useAppDispatch } from '#store/hooks';
import type { BoardRow } from '#transit/boards/rows';
import { Button } from '../../ui/controls';
import { LineBadge } from '../../ui/LineBadge';
import { Modal } from '../../ui/Modal';
import { RowDetails, type Moment } from '../board';

interface RowModalProps {
  stopCode: string;
  row: BoardRow;
  moment: Moment;
  onClose: () => void;
}

export function RowModal({ stopCode, row, moment, onClose }: RowModalProps): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const [first] = row.arrivals;

  function togglePin(): void {
    const item = { stopCode, lineCode: first.lineCode, lineDir: first.lineDir };
    dispatch(
      changeFavourites(
        row.isPinned ? { list: 'pins', type: 'remove', id: idOf('pins', item) } : { list: 'pins', type: 'add', item },
      ),
    );
    onClose();
  }

  return (
    <Modal
      title={t('search.towards', { destinations: first.destination })}
      emblem={<LineBadge line={first} size="large" />}
      onClose={onClose}
    >
      <RowDetails row={row} moment={moment} />
      <Button onClick={togglePin}>
        {row.isPinned ? <PinOff size={18} /> : <Pin size={18} />}
        {t(row.isPinned ? 'stop.unpin' : 'stop.pin')}
      </Button>
    </Modal>
  );
}
