import { Route } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Itinerary, LineInfo } from '#contracts/catalog';
import { api } from '#store/api/index';
import type { DirectedItinerary } from '#transit/catalog/itineraries-of';
import { parseDay, toIsoDate, type Day } from '#transit/time/units';
import { useNow, useToday } from '../../platform/time';
import { LoadFailure, Notice, Skeleton } from '../../ui/feedback';
import { Field, SelectField } from '../../ui/Field';
import { LineBadge } from '../../ui/LineBadge';
import { Modal } from '../../ui/Modal';
import { useSheetState } from '../../ui/sheets';
import { OtherZoneNotice } from '../arrivals';
import { endsOf } from './itineraries';
import { openingDay } from './opening-day';
import styles from './timetable.module.css';
import { WeekView } from './WeekView';

/** A direction with all its branches, or one branch alone. */
export type Way = DirectedItinerary & { branches?: Itinerary[] };

interface TimetableModalProps {
  line: LineInfo;
  way: Way;
  stopCode: string;
  onChoose: (stopCode: string) => void;
  onClose: () => void;
}

export function TimetableModal({ line, way, stopCode, onChoose, onClose }: TimetableModalProps): ReactNode {
  const { t } = useTranslation();
  const now = useNow();
  const today = useToday();
  const isBranch = !line.directions.some(({ itineraryCode }) => itineraryCode === way.itineraryCode);
  // Nothing leaves from an itinerary's last stop.
  const stops = new Map(
    [way, ...(way.branches ?? [])].flatMap((one) => one.stops.slice(0, -1)).map((stop) => [stop.stopCode, stop.name]),
  );
  const stop = stops.has(stopCode) ? stopCode : way.stops[0].stopCode;
  const [typedDay, setTypedDay] = useSheetState('day');
  const [tab, setTab] = useSheetState('tab');

  const weekFrom = (day: Day): Parameters<typeof api.useLineTimetableQuery>[0] => ({
    lineCode: line.lineCode,
    dir: way.lineDir,
    it: isBranch ? way.itineraryCode : undefined,
    stop,
    day: toIsoDate(day),
  });
  // Settled once, so that neither another stop nor the passing of time turns the page.
  const [opening, setOpening] = useState<Day>();
  const recent = api.useLineTimetableQuery(weekFrom(today - 1), { skip: opening !== undefined });
  if (opening === undefined && (recent.currentData ?? recent.isError))
    setOpening(recent.currentData ? openingDay(recent.currentData, now, line.isNocturnal) : today);

  const firstDay = parseDay(typedDay ?? '') ?? opening;
  const { currentData: week, isError, refetch } = api.useLineTimetableQuery(weekFrom(firstDay ?? today));

  return (
    <Modal
      title={t('timetable.towards', { destination: way.destination })}
      emblem={<LineBadge line={line} size="large" />}
      size="large"
      onClose={onClose}
    >
      <div className={styles.fields}>
        <SelectField label={t('timetable.from')} value={stop} onChange={({ target }) => onChoose(target.value)}>
          {[...stops].map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
        <Field
          label={t('timetable.day')}
          type="date"
          value={typedDay ?? toIsoDate(opening ?? today)}
          onChange={({ target }) => {
            setTypedDay(target.value);
            setTab(undefined);
          }}
        />
      </div>
      <div className={styles.week}>
        {isBranch && <Notice icon={Route} tone="info" text={t('timetable.onlyBranch', { ends: endsOf(way) })} />}
        {week && firstDay !== undefined ? (
          <WeekView
            week={week}
            line={line}
            destination={way.destination}
            day={tab}
            onChoose={setTab}
            none={t(isBranch ? 'timetable.noneOfBranch' : 'timetable.none')}
          />
        ) : isError ? (
          <LoadFailure text={t('common.error')} onRetry={() => void refetch()} />
        ) : (
          <Skeleton rows={10} rowHeight={2.25} />
        )}
        {week?.timeZone === undefined && <OtherZoneNotice />}
      </div>
    </Modal>
  );
}
