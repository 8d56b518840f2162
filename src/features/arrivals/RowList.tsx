import { Fragment, useState, type ReactNode } from 'react';
import type { Heading } from '#contracts/arrivals';
import { groupsOf, type BoardRow } from '#transit/arrivals/rows';
import { CardList } from '../../ui/layout';
import { HeadingText, headingTitle, needHeadings } from './Heading';
import { hasExpress, Row, type MarkOf } from './Row';
import styles from './rows.module.css';
import { useWording, type Moment } from './wording';

interface RowListProps {
  rows: readonly BoardRow[];
  moment: Moment;
  markOf?: MarkOf;
  onOpen: (row: BoardRow) => void;
}

/** A board's rows, under their headings if they have any. `level` is the headings' rank on the page. */
export function RowGroups({
  rows,
  headings,
  level: Title = 'h2',
  ...list
}: RowListProps & { headings?: Heading[]; level?: 'h2' | 'h3' }): ReactNode {
  const wording = useWording(list.moment);
  const label = wording.t('board.label');
  const groups = groupsOf(rows, headings);
  const isTitled = needHeadings(groups);
  return groups.map((group) => (
    <Fragment key={group.key}>
      {isTitled && (
        <Title className={styles.heading}>
          <HeadingText group={group} wording={wording} />
        </Title>
      )}
      <RowList {...list} rows={group.rows} label={isTitled ? `${label}: ${headingTitle(group, wording)}` : label} />
    </Fragment>
  ));
}

function RowList({ rows, label, moment, markOf, onOpen }: RowListProps & { label: string }): ReactNode {
  const wording = useWording(moment);
  // Rows keep their places while a keyboard or screen reader is among them: moving an element drops its focus.
  const [heldOrder, setHeldOrder] = useState<string[]>();
  const placeOf = ({ key }: BoardRow): number =>
    heldOrder?.includes(key) ? heldOrder.indexOf(key) : rows.length + (heldOrder?.length ?? 0);
  const shown = heldOrder
    ? rows.toSorted((a, b) => Number(b.isPinned) - Number(a.isPinned) || placeOf(a) - placeOf(b))
    : rows;

  return (
    <CardList
      aria-label={label}
      onFocus={({ target }) => setHeldOrder(target.matches(':focus-visible') ? shown.map(({ key }) => key) : undefined)}
      onBlur={() => setHeldOrder(undefined)}
    >
      {shown.map((row) => (
        <li key={row.key}>
          <Row
            row={row}
            isBesideExpress={hasExpress(rows)}
            wording={wording}
            mark={markOf?.(row)}
            onOpen={() => onOpen(row)}
          />
        </li>
      ))}
    </CardList>
  );
}
