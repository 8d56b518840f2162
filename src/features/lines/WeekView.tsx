import { CalendarOff, CalendarX, Info, MoonStar } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineSummary } from '#contracts/catalog';
import type { LineTimetable } from '#contracts/line-timetable';
import { fromIso, fromIsoDate, toIsoDate, type Day } from '#transit/time/units';
import { localDay } from '#transit/time/zone';
import { formatDay, formatList, formatWeekday } from '../../i18n/format';
import { useEdition } from '../../platform/edition';
import { Message, Notice } from '../../ui/feedback';
import { Tabs } from '../../ui/Tabs';
import { dayTypeLabel, dayTypesOf } from './day-types';
import { lettersFor } from './letters';
import { TimetableGrid, TimetableKey } from './TimetableGrid';

interface WeekViewProps {
  week: LineTimetable;
  line: LineSummary;
  destination: string;
  /** The date whose tab is open. By default, the week's first. */
  day: string | undefined;
  onChoose: (day: string) => void;
  /** Said of a day with no departures. */
  none: string;
}

/** A tab for each kind of day in a week. */
export function WeekView({ week, line, destination, day: asked, onChoose, none }: WeekViewProps): ReactNode {
  const { t, i18n } = useTranslation();
  const edition = useEdition();
  const types = useMemo(() => dayTypesOf(week, edition), [week, edition]);
  const letters = useMemo(() => lettersFor([{ destination, week }]), [destination, week]);
  const shown = week.days.find((one) => one.day === asked) ?? week.days[0];
  const day = fromIsoDate(shown.day);
  const chosen = types.findIndex(({ days }) => days.includes(day));
  const last = shown.departures.at(-1);
  const passesMidnight = last && localDay(fromIso(last.time), week.timeZone ?? edition.timeZone) > day;
  const weekday = (one: Day): string => formatWeekday(one, i18n.language, 'long');
  const { basis, hours, days } = types[chosen];
  const dates = formatList(
    days.toSorted((a, b) => a - b).map((one) => formatDay(one, i18n.language, 'weekday')),
    i18n.language,
  );
  const lastDay = formatDay(fromIsoDate(week.lastDay), i18n.language, 'year');

  return (
    <Tabs
      label={t('timetable.day')}
      tabs={types.map((type) => dayTypeLabel(type, t, i18n.language))}
      chosen={chosen}
      onChoose={(index) => onChoose(toIsoDate(types[index].days[0]))}
    >
      {(basis === 'carried' || basis === 'holiday') && (
        <Notice icon={CalendarX} tone="warning" text={t('notices.expired', { day: lastDay })} />
      )}
      {basis === 'holiday' && <Notice icon={Info} tone="info" text={t('notices.holiday', { day: dates })} />}
      {basis === 'unpublished' && (
        <Notice icon={CalendarOff} tone="warning" text={t('notices.unpublished', { day: dates })} />
      )}
      {hours.length > 0 ? (
        <>
          {passesMidnight && line.isNocturnal && (
            <Notice
              icon={MoonStar}
              tone="info"
              text={
                days.length === 1
                  ? t('timetable.night', { evening: weekday(day), morning: weekday(day + 1) })
                  : t('timetable.nights')
              }
            />
          )}
          <TimetableGrid hours={hours} destination={destination} letters={letters} />
          <TimetableKey week={week} hours={hours} destination={destination} letters={letters} />
          {shown.departures.some(({ approximate }) => approximate) && (
            <Notice icon={Info} tone="info" text={t('board.approximate')} />
          )}
        </>
      ) : (
        basis !== 'unpublished' && <Message icon={CalendarOff} text={none} />
      )}
      {hours.length > 0 && week.hasInferredDays && (
        <Notice icon={MoonStar} tone="info" text={t('notices.inferredDays', { lines: line.lineNumber })} />
      )}
    </Tabs>
  );
}
