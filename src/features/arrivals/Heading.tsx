import type { ReactNode } from 'react';
import type { Heading } from '#contracts/arrivals';
import type { RowGroup } from '#transit/arrivals/rows';
import { formatList } from '../../i18n/format';
import styles from './rows.module.css';
import type { Wording } from './wording';

/** More of its lines' ends than this is no longer read at a glance, and a compass point says it instead. */
const LONGEST_ENDS = 44;

export const isRing = (heading?: Heading): boolean => heading?.bearing.endsWith('clockwise') === true;

/** The places that its title names. None where a sign or a compass point says it better. */
function namedEnds(heading: Heading): string[] {
  const ends = heading.ends.map(({ destination }) => destination);
  const isLong = ends.length > 1 && ends.join().length > LONGEST_ENDS;
  return heading.sign !== undefined || isRing(heading) || isLong ? [] : ends;
}

/** "Hacia Plentzia y Kabiezes", "Uptown", "Hacia el norte" or "Circular, sentido horario". */
export function headingTitle({ heading }: RowGroup, { t, locale }: Wording): string {
  if (!heading) return t('heading.others');
  const ends = namedEnds(heading);
  if (ends.length > 0) return t('heading.towards', { places: formatList(ends, locale) });
  return heading.sign ?? t(`heading.${heading.bearing}`);
}

/** With one heading alone there is no way to choose, but a ring's rows need theirs to be understood. */
export const needHeadings = (groups: readonly RowGroup[]): boolean =>
  groups.length > 1 || groups.some(({ heading }) => isRing(heading));

/** The title, and the next stations, by which a rider knows the platform. */
export function HeadingText({ group, wording }: { group: RowGroup; wording: Wording }): ReactNode {
  const { heading } = group;
  const named = heading ? namedEnds(heading) : [];
  const next = [...new Set(isRing(heading) ? [] : heading?.next.map(({ name }) => name))].filter(
    (name) => !named.includes(name),
  );
  return (
    <>
      {headingTitle(group, wording)}{' '}
      {next.length > 0 && <span className={styles.through}>{wording.t('board.via', { place: next.join(', ') })}</span>}
    </>
  );
}
