import { Search, SearchX, X } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { stopPath } from '#contracts/pages';
import type { FoundStop } from '#transit/search/stops';
import { useIsOnline } from '../../platform/connection';
import { IconButton, searchFieldClass } from '../../ui/controls';
import { LoadFailure, Message, Skeleton } from '../../ui/feedback';
import { BackButton, usePageTitle } from '../../ui/navigation';
import styles from './SearchPage.module.css';
import { StopList } from './StopList';
import { PopularStops, RecentStops } from './suggestions';
import { useCatalog, type Catalog } from './useCatalog';

const MOST_RESULTS = 40;

export function SearchPage(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const field = useRef<HTMLInputElement>(null);
  const [params, setParams] = useSearchParams();
  // The address follows the field rather than driving it: navigation is asynchronous, and would drop keystrokes.
  const [typed, setTyped] = useState(params.get('q') ?? '');
  const catalog = useCatalog();
  const query = typed.trim();
  const results = useMemo(() => catalog.stops?.search(query, MOST_RESULTS), [catalog.stops, query]);
  usePageTitle(t('search.title'));

  function type(text: string): void {
    setTyped(text);
    setParams(text === '' ? {} : { q: text }, { replace: true });
    field.current?.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // With several matches, the keyboard makes way for them.
    if (results?.length === 1) void navigate(stopPath(results[0].stopCode));
    else if (matchMedia('(pointer: coarse)').matches) field.current?.blur();
  }

  return (
    <div className={styles.page}>
      <h1 className="visually-hidden">{t('search.title')}</h1>
      <div className={styles.bar}>
        <BackButton />
        <form className={searchFieldClass} role="search" onSubmit={submit}>
          <Search size={20} />
          <input
            ref={field}
            type="search"
            value={typed}
            placeholder={t('search.placeholder')}
            aria-label={t('search.title')}
            autoFocus={typed === ''}
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="search"
            onChange={({ target }) => type(target.value)}
          />
          {typed !== '' && <IconButton icon={X} label={t('search.clear')} onClick={() => type('')} />}
        </form>
      </div>
      {query === '' ? (
        <>
          <RecentStops />
          <PopularStops />
        </>
      ) : (
        <>
          <p className={styles.count} role="status">
            {results?.length
              ? t(results.length < MOST_RESULTS ? 'search.results' : 'search.firstResults', { count: results.length })
              : '\u00a0'}
          </p>
          <Results query={query} results={results} catalog={catalog} />
        </>
      )}
    </div>
  );
}

function Results({ query, results, catalog }: { query: string; results?: FoundStop[]; catalog: Catalog }): ReactNode {
  const { t } = useTranslation();
  const isOnline = useIsOnline();
  if (results?.length) return <StopList stops={results} catalog={catalog} />;
  if (results)
    return <Message icon={SearchX} text={t('search.noResults', { query })} hint={t('search.noResultsHint')} />;
  if (catalog.hasFailed || !isOnline)
    return <LoadFailure text={t('search.error')} isOnline={isOnline} onRetry={catalog.retry} />;
  return <Skeleton rows={4} rowHeight={6} />;
}
