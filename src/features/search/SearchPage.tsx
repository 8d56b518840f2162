import { LocateFixed } from 'lucide-react';
import { useMemo, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { Point } from '#contracts/common';
import { mapPath } from '#contracts/pages';
import { useAppSelector } from '#store/hooks';
import { selectPreferences } from '#store/slices/preferences';
import type { Result } from '#transit/search/everything';
import { inOrder, placeOf, readOrder } from '#transit/search/order';
import { codeOf } from '#transit/search/words';
import { useEdition } from '../../platform/edition';
import { problemOf, useDeviceLocation } from '../../platform/location';
import { Notice } from '../../ui/feedback';
import { Section } from '../../ui/layout';
import { LocationProblem } from '../../ui/LocationProblem';
import { MapBeside } from '../../ui/MapBeside';
import { usePageTitle } from '../../ui/navigation';
import { stepWithArrows } from '../../ui/SearchField';
import { AddressSection } from './AddressSection';
import { Outcome } from './Outcome';
import { pathOf, ResultList } from './ResultList';
import { PlaceRows } from './rows';
import { SearchBar } from './SearchBar';
import styles from './SearchPage.module.css';
import { PopularStops, RecentStops } from './suggestions';
import type { Addresses } from './useAddresses';
import { useResults } from './useResults';

const MOST_MARKED = 4;

type Marker = Point & { kind: 'place'; label?: string };

export interface SearchPageProps {
  /** Stands beside the results on a wide screen. It is handed in, because the map builds on this feature. */
  MapPanel?: ComponentType<{ markers: Marker[] }>;
}

/** The first few results that are somewhere, with the best one named. */
const markersOf = (results: readonly Result[], { below }: Addresses): Marker[] =>
  [...results.slice(0, MOST_MARKED).flatMap((found) => placeOf(found) ?? []), ...below]
    .slice(0, MOST_MARKED)
    .map(({ mainText, lat, lng }, index) => ({ kind: 'place', lat, lng, label: index === 0 ? mainText : undefined }));

/** Where Enter leads: to the one stop with a whole code, the one address, or the only result. */
function onlyPathOf(results: readonly Result[], addresses: Addresses, code?: string): string | undefined {
  const { onMap, below } = addresses;
  const withCode = results.filter((found) => found.kind === 'stop' && codeOf(found.stop.postedCode) === code);
  if (withCode.length === 1) return pathOf(withCode[0]);
  if (results.length === 0) return below.length === 1 ? mapPath({ p: below[0].placeId }) : undefined;
  const isAlone = results[0].kind === 'map' ? onMap.length === 1 : results.length === 1;
  return isAlone ? pathOf(results[0]) : undefined;
}

export function SearchPage({ MapPanel }: SearchPageProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { name } = useEdition();
  const [params] = useSearchParams();
  const query = params.get('q')?.trim() ?? '';
  const isByCode = params.get('by') === 'code';
  const order = readOrder(params.get('ro'));
  const location = useDeviceLocation(order === 'distance' ? 'ask' : 'ifAllowed');
  const here = location.state === 'found' ? location.point : undefined;
  const problem = order === 'distance' && problemOf(location);
  const { results: ranked, addresses } = useResults(query, { near: here, isByCode });
  const results = useMemo(() => ranked && inOrder(ranked, order, here), [ranked, order, here]);
  usePageTitle(t('search.title'), t('search.description', { name }));

  function openOnlyResult(): void {
    const path = results && onlyPathOf(results, addresses, isByCode ? codeOf(query) : undefined);
    if (path) void navigate(path);
  }

  return (
    <MapBeside map={MapPanel && <MapPanel markers={results ? markersOf(results, addresses) : []} />}>
      <div className={styles.page} onKeyDown={stepWithArrows}>
        <h1 className="visually-hidden">{t('search.title')}</h1>
        <SearchBar answered={results && !addresses.awaitsMap ? query : undefined} onEnter={openOnlyResult} />
        {query === '' ? (
          <Suggestions />
        ) : (
          <div className={styles.results} data-query={query}>
            {problem && <LocationProblem problem={problem} />}
            {order === 'distance' && location.state === 'loading' && (
              <Notice icon={LocateFixed} tone="info" text={t('location.loading')} />
            )}
            <Outcome query={query} count={results?.length} addresses={addresses} />
            {results && <ResultList query={query} results={results} here={here} />}
            <AddressSection addresses={addresses} count={results?.length} />
          </div>
        )}
      </div>
    </MapBeside>
  );
}

function Suggestions(): ReactNode {
  const { t } = useTranslation();
  const { popularPlaces } = useEdition();
  const { allowPopularStops } = useAppSelector(selectPreferences);
  return (
    <>
      <RecentStops />
      <PopularStops />
      {allowPopularStops && popularPlaces.length > 0 && (
        <Section title={t('search.popularPlaces')}>
          <PlaceRows places={popularPlaces} />
        </Section>
      )}
    </>
  );
}
