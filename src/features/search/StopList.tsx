import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FoundStop } from '#transit/search/stops';
import { CardList } from '../../ui/layout';
import { StopLink } from '../../ui/StopLink';
import type { Catalog } from './useCatalog';

/** Until the catalog has loaded, a remembered stop has only its code and name. */
export type ListedStop = Pick<FoundStop, 'stopCode' | 'name'> & Partial<FoundStop>;

export function StopList({ stops, catalog }: { stops: readonly ListedStop[]; catalog: Catalog }): ReactNode {
  const { t } = useTranslation();
  return (
    <CardList>
      {stops.map(({ stopCode, name, postedCode = stopCode, mode, lineCodes = [], towards = [] }) => {
        const lines = lineCodes.flatMap((code) => catalog.lines.get(code) ?? []);
        const operators = new Set(lines.map((line) => line.operator));
        const details = [[t('common.stopNumber', { code: postedCode }), ...operators].join(' · ')];
        if (towards.length > 0) details.push(t('search.towards', { destinations: towards.join(', ') }));
        return <StopLink key={stopCode} {...{ stopCode, name, details, mode, lines }} />;
      })}
    </CardList>
  );
}
