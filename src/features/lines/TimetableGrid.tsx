import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineTimetable } from '#contracts/line-timetable';
import { arrangementText } from '../../i18n/run';
import { Notice } from '../../ui/feedback';
import type { DayType } from './day-types';
import type { Letters } from './letters';
import styles from './timetable.module.css';

const PICKUP_MARKS = { phone: '*', driver: '†' };

interface TimetableGridProps {
  hours: DayType['hours'];
  destination: string;
  letters: Letters;
}

/** Hours down the side and minutes across, as at the stop. A run that ends elsewhere gets a letter. */
export function TimetableGrid({ hours, destination, letters }: TimetableGridProps): ReactNode {
  const { t } = useTranslation();
  return (
    <table className={styles.grid}>
      <thead className="visually-hidden">
        <tr>
          <th scope="col">{t('timetable.hour')}</th>
          <th scope="col">{t('timetable.minutes')}</th>
        </tr>
      </thead>
      <tbody>
        {hours.map(({ hour, departures }, row) => (
          <tr key={row}>
            <th scope="row">{hour}</th>
            <td>
              {departures.map((one, index) => (
                <span key={index}>
                  {one.minute}
                  {one.pickup && <sup>{PICKUP_MARKS[one.pickup]}</sup>}
                  {one.destination !== destination && <sup>{letters.get(one.destination)}</sup>}{' '}
                </span>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type TimetableKeyProps = TimetableGridProps & { week: Pick<LineTimetable, 'phone' | 'timeZone'> };

/** What the marks in one grid, or in several, mean. */
export function TimetableKey({ week, hours, destination, letters }: TimetableKeyProps): ReactNode {
  const { t } = useTranslation();
  const all = hours.flatMap(({ departures }) => departures);
  const used = [...letters].filter(([other]) => other !== destination && all.some((one) => one.destination === other));
  const pickups = [...new Set(all.flatMap(({ pickup }) => pickup ?? []))];
  return (
    <>
      {used.length + pickups.length > 0 && (
        <ul className={styles.legend}>
          {pickups.map((pickup) => (
            <li key={pickup}>
              <b>{PICKUP_MARKS[pickup]}</b> {arrangementText(t, 'pickup', pickup, week.phone)}
            </li>
          ))}
          {used.map(([other, letter]) => (
            <li key={other}>
              <b>{letter}</b> {t('line.towards', { destination: other })}
            </li>
          ))}
        </ul>
      )}
      {week.timeZone !== undefined && (
        <Notice icon={Globe} tone="info" text={`${week.timeZone} · ${t('run.localTime')}`} />
      )}
    </>
  );
}
