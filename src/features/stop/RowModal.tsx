import { Map as MapIcon, Navigation, Phone, Pin, PinOff, Route } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { followPath, linePath, mapPath } from '#contracts/pages';
import { idOf } from '#store/favourites/changes';
import { changeFavourites } from '#store/favourites/slice';
import { useAppDispatch } from '#store/hooks';
import type { BoardRow } from '#transit/arrivals/rows';
import { LineBadge } from '../../ui/LineBadge';
import { Modal, ModalList } from '../../ui/Modal';
import { ButtonRow, LinkRow } from '../../ui/rows';
import { RowDetails, useDepartures, type Moment } from '../arrivals';
import { chanceOfArrival, RemindRow } from '../reminders';
import { useWalkTo } from './useWalkTo';

interface RowModalProps {
  stopCode: string;
  stopName: string;
  row: BoardRow;
  moment: Moment;
  onClose: () => void;
}

export function RowModal({ stopCode, stopName, row, moment, onClose }: RowModalProps): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const [first] = row.arrivals;
  const running = row.arrivals.find(({ status }) => status !== 'cancelled');
  const phone = row.arrivals.find((arrival) => arrival.phone)?.phone;
  const departures = useDepartures(stopCode, row, moment.now).filter(({ status }) => status !== 'cancelled');
  const walk = useWalkTo(stopCode);
  const chances = departures.map((arrival) =>
    chanceOfArrival({ stopCode, stopName, timeZone: moment.timeZone, walk }, arrival),
  );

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
      title={t('line.towards', { destination: first.destination })}
      emblem={<LineBadge line={first} size="large" />}
      onClose={onClose}
    >
      <RowDetails stopCode={stopCode} row={row} moment={moment} />
      <ModalList>
        {phone !== undefined && (
          <LinkRow icon={Phone} label={t('run.call', { phone })} to={`tel:${phone.replace(/[^+\w]/g, '')}`} />
        )}
        <RemindRow chances={chances} />
        {running && (
          <LinkRow
            icon={Navigation}
            label={t(first.mode === 'bus' ? 'follow.bus' : 'follow.vehicle')}
            to={followPath(stopCode, running)}
          />
        )}
        <ButtonRow
          icon={row.isPinned ? PinOff : Pin}
          label={t(row.isPinned ? 'stop.unpin' : 'stop.pin')}
          onClick={togglePin}
        />
        <LinkRow icon={Route} label={t('stop.goToLine')} to={linePath(first.lineCode, first.lineDir)} />
        <LinkRow
          icon={MapIcon}
          label={t('stop.lineOnMap')}
          to={mapPath({ l: first.lineCode, dir: String(first.lineDir), sc: stopCode })}
        />
      </ModalList>
    </Modal>
  );
}
