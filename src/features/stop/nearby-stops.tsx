import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Point } from '#contracts/common';
import type { FoundStop } from '#transit/catalog/found-stop';
import { stopsNear } from '#transit/catalog/nearby';
import { formatDistance } from '../../i18n/format';
import { useEdition } from '../../platform/edition';
import { useCatalog } from '../../platform/useCatalog';
import { CardList } from '../../ui/layout';
import { StopLink } from '../../ui/StopLink';

/** `isWalked`: the metres are along the streets, and not in a straight line. */
export type NearStop = FoundStop & { metres: number; isWalked?: boolean };

/** The nearest first; undefined until the stops have loaded. */
export function useStopsNear({ lat, lng }: Partial<Point>, options?: { skip: boolean }): NearStop[] | undefined {
  const byCode = useCatalog(options).stops?.byCode;
  return useMemo(
    () => byCode && (lat === undefined || lng === undefined ? [] : stopsNear(byCode.values(), { lat, lng })),
    [byCode, lat, lng],
  );
}

/** "a 140 m" */
export function useAway(): (metres: number, isWalked?: boolean) => string {
  const { t, i18n } = useTranslation();
  const edition = useEdition();
  return (metres, isWalked) =>
    t(isWalked ? 'nearby.onFoot' : 'board.away', {
      distance: formatDistance(Math.max(10, metres), i18n.language, 'short', edition),
    });
}

export function NearbyList({ stops }: { stops: readonly NearStop[] }): ReactNode {
  const { t } = useTranslation();
  const catalog = useCatalog();
  const away = useAway();
  return (
    <CardList>
      {stops.map(({ stopCode, name, postedCode, mode, metres, isWalked, lineCodes, towards }) => {
        const details = [`${t('common.stopNumber', { code: postedCode })} · ${away(metres, isWalked)}`];
        if (towards.length > 0) details.push(t('line.towards', { destination: towards.join(', ') }));
        const lines = lineCodes.flatMap((code) => catalog.lines.get(code) ?? []);
        return <StopLink key={stopCode} stopCode={stopCode} name={name} mode={mode} details={details} lines={lines} />;
      })}
    </CardList>
  );
}
