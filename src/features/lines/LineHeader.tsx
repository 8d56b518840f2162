import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineInfo } from '#contracts/catalog';
import { ActionBar } from '../../ui/ActionBar';
import { Facts } from '../../ui/Facts';
import { LineBadge } from '../../ui/LineBadge';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { FavouriteStar, saveableLine, useAlias } from '../favourites';
import styles from './lines.module.css';

export function LineHeader({ line, parent }: { line: LineInfo; parent: string }): ReactNode {
  const { t } = useTranslation();
  const target = saveableLine(line);
  const { operator, lineNumber: number, name } = line;
  const title = useAlias(target) ?? (name || t('line.number', { number }));
  usePageTitle(t('line.title', { operator, number, name }), t('line.description', { operator, number, name }), {
    namesOperator: true,
  });
  const facts = [title !== name && name, operator, line.isNocturnal && t('stop.night')];
  return (
    <ActionBar
      title={title}
      subtitle={<Facts facts={facts} />}
      before={
        <>
          <BackButton parent={parent} />
          <span className={styles.emblem}>
            <LineBadge line={line} size="large" />
          </span>
        </>
      }
      actions={<FavouriteStar target={target} />}
    />
  );
}
