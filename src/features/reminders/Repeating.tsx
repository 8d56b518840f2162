import { skipToken } from '@reduxjs/toolkit/query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Repeat } from '#contracts/stored-reminder';
import { api } from '#store/api/index';
import { minBy } from '#transit/collections';
import { fromIso, MINUTE, weekdayOf, type Instant, type Seconds } from '#transit/time/units';
import { clockOf } from '#transit/time/weekly';
import { localDay } from '#transit/time/zone';
import { hasHost } from '../../platform/bridge';
import { useEdition } from '../../platform/edition';
import { Chip, Chips } from '../../ui/Chips';
import type { Chance } from './chances';
import styles from './reminders.module.css';
import { weekdayName } from './useReminders';

const WEEK = [1, 2, 3, 4, 5, 6, 7] as const;

interface WeeklyTime {
  clock: Seconds;
  time: Instant;
}

/**
 * The line's times on the first of these days, and the one nearest to the wanted. A rider sets the morning's reminder
 * the night before, when their trip's card shows none of them.
 */
export function useWeeklyTimes(
  chance: Chance | undefined,
  weekdays: Repeat['weekdays'],
  wanted: Seconds | undefined,
): { times: WeeklyTime[]; clock: Seconds } | undefined {
  const { timeZone: networkZone } = useEdition();
  const isAsked = chance !== undefined && weekdays.length > 0;
  const { currentData } = api.useLineTimetableQuery(
    isAsked ? { lineCode: chance.lineCode, dir: chance.lineDir, stop: chance.stopCode } : skipToken,
  );
  if (!isAsked) return undefined;
  const { timeZone = networkZone, scheduledTime = chance.time } = chance;
  const timeOf = (time: Instant): WeeklyTime => ({ time, clock: clockOf(Math.floor(time), timeZone) });
  const thatDay = (currentData?.days ?? [])
    .flatMap(({ departures }) => departures)
    .filter(({ time }) => weekdayOf(localDay(fromIso(time), timeZone)) + 1 === weekdays[0]);
  // One that turns back short may not reach the rider's stop.
  const sameWay = thatDay.filter(({ destination }) => destination === chance.destination);
  const listed = (sameWay.length > 0 ? sameWay : thatDay).map(({ time }) => timeOf(fromIso(time)));
  const byMinute = new Map(listed.map((one) => [Math.floor(one.clock / MINUTE), one]));
  const own = timeOf(scheduledTime);
  const times = byMinute.size > 0 ? [...byMinute.values()].sort((a, b) => a.clock - b.clock) : [own];
  return { times, clock: (minBy(times, ({ clock }) => Math.abs(clock - (wanted ?? own.clock))) ?? own).clock };
}

export function Weekdays({
  chosen,
  onChange,
}: {
  chosen: Repeat['weekdays'];
  onChange: (weekdays: Repeat['weekdays']) => void;
}): ReactNode {
  const { t, i18n } = useTranslation();
  return (
    <fieldset className={styles.week}>
      <legend>{t('reminders.repeatOn')}</legend>
      <Chips>
        {WEEK.map((weekday) => (
          <Chip
            key={weekday}
            aria-pressed={chosen.includes(weekday)}
            title={weekdayName(weekday, i18n.language, 'long')}
            onClick={() => onChange(WEEK.filter((one) => chosen.includes(one) !== (one === weekday)))}
          >
            {weekdayName(weekday, i18n.language, 'short')}
          </Chip>
        ))}
      </Chips>
      <p className={styles.hint}>{t(hasHost() ? 'reminders.repeatsInApp' : 'reminders.repeatKept')}</p>
    </fieldset>
  );
}
