import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../ui/feedback';
import type { DayType } from './day-types';
import styles from './timetable.module.css';

/** Hours down the side and minutes across, as at the stop. A run that ends elsewhere gets a letter. */
export function TimetableGrid({ hours, destination }: { hours: DayType['hours']; destination: string }): ReactNode {
  const { t } = useTranslation();
  const all = hours.flatMap(({ departures }) => departures);
  const elsewhere = [...new Set(all.map((one) => one.destination))].filter((other) => other !== destination);
  const markOf = (other: string): string => (elsewhere.indexOf(other) + 10).toString(36);
  return (
    <>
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
                    {one.destination !== destination && <sup>{markOf(one.destination)}</sup>}{' '}
                  </span>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {elsewhere.length > 0 && (
        <ul className={styles.legend}>
          {elsewhere.map((other) => (
            <li key={other}>
              <b>{markOf(other)}</b> {t('line.towards', { destination: other })}
            </li>
          ))}
        </ul>
      )}
      {all.some(({ isApproximate }) => isApproximate) && (
        <Notice icon={Info} tone="info" text={t('board.approximate')} />
      )}
    </>
  );
}
