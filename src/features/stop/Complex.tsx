// The other stations that are one place with a page's own.
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { StopInfo } from '#contracts/catalog';
import { stopPath } from '#contracts/pages';
import { Chip } from '../../ui/Chips';
import { LineBadge } from '../../ui/LineBadge';
import { useModeName } from '../../ui/useModeName';
import { OtherBoard, type LiveBoard } from '../arrivals';
import { RowMarks } from './RowMarks';
import styles from './stop.module.css';

type Member = NonNullable<StopInfo['complex']>[number];

const idOf = ({ stopCode }: Member): string => `station-${encodeURIComponent(stopCode)}`;

const badgesOf = ({ lines }: Member): ReactNode =>
  lines.map((line) => <LineBadge key={line.lineCode} line={line} size="tiny" />);

function goTo(member: Member): void {
  const section = document.getElementById(idOf(member));
  section?.scrollIntoView();
  section?.focus({ preventScroll: true });
}

/** Their lines, each a tap from its rows, which may be screens away. */
export function ComplexChips({ members }: { members: readonly Member[] }): ReactNode {
  const { t } = useTranslation();
  if (members.length === 0) return null;
  return (
    <div className={styles.complex} role="group" aria-label={t('stop.connections')}>
      <span aria-hidden>{t('stop.connections')}</span>
      {members.map((member) => (
        <Chip key={member.stopCode} onClick={() => goTo(member)}>
          {badgesOf(member)}
        </Chip>
      ))}
    </div>
  );
}

type ComplexMemberProps = { member: Member; board: LiveBoard } & Pick<
  ComponentProps<typeof OtherBoard>,
  'first' | 'onOpenRow'
>;

export function ComplexMember({ member, board, ...rest }: ComplexMemberProps): ReactNode {
  const modeName = useModeName();
  const { stopCode, name, mode } = member;
  return (
    <div id={idOf(member)} className={styles.member} tabIndex={-1}>
      <h2>
        <Link to={stopPath(stopCode)}>
          {badgesOf(member)} {modeName(mode)} · {name}
        </Link>
      </h2>
      <OtherBoard
        {...board}
        {...rest}
        level="h3"
        markOf={({ arrivals }) => <RowMarks arrivals={arrivals} stopCode={stopCode} />}
      />
    </div>
  );
}
