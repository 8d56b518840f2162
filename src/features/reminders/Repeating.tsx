import { skipToken } from '@reduxjs/toolkit/query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Repeat } from '#contracts/stored-reminder';
import { api } from '#store/api/index';
import { hasHost } from '../../platform/bridge';
import { useEdition } from '../../platform/edition';
import { Chip, Chips } from '../../ui/Chips';
import type { Chance } from './chances';
import styles from './reminders.module.css';
import { weekdayName } from './useReminders';
import { weeklyTimes, type WeeklyTime, type WeeklyTimes } from './weekly-times';

const WEEK = [1, 2, 3, 4, 5, 6, 7] as const;

/**
 * The line's times on the first of these days, and the one nearest to the wanted. A rider sets the morning's reminder
 * the night before, when their trip's card shows none of them.
 */
export function useWeeklyTimes(
  chance: Chance | undefined,
  weekdays: Repeat['weekdays'],
  wanted: WeeklyTime | undefined,
): WeeklyTimes | undefined {
  const { timeZone: networkZone } = useEdition();
  const isAsked = chance !== undefined && weekdays.length > 0;
  const { currentData } = api.useLineTimetableQuery(
    isAsked ? { lineCode: chance.lineCode, dir: chance.lineDir, stop: chance.stopCode } : skipToken,
  );
  if (!isAsked) return undefined;
  const departures = (currentData?.days ?? []).flatMap((day) => day.departures);
  return weeklyTimes(chance, departures, weekdays[0], wanted, networkZone);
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
