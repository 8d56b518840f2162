import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsOnline } from '../../platform/connection';
import { useCatalog } from '../../platform/useCatalog';
import { LoadFailure, Message, Skeleton } from '../../ui/feedback';
import type { Addresses } from './useAddresses';

interface OutcomeProps {
  query: string;
  /** How many results were ranked. Undefined until the stops have loaded. */
  count?: number;
  addresses: Addresses;
}

/** Tells a screen reader how many results there are, and everyone why there are none. */
export function Outcome({ query, count, addresses }: OutcomeProps): ReactNode {
  const { t } = useTranslation();
  const catalog = useCatalog();
  const isOnline = useIsOnline();
  if (count === undefined) {
    if (!catalog.hasFailed && isOnline) return <Skeleton rows={4} rowHeight={5} />;
    return <LoadFailure text={t('search.error')} onRetry={catalog.retry} />;
  }
  const total = count + addresses.below.length;
  const isEmpty = total === 0 && !addresses.isLoading;
  return (
    <>
      <p className="visually-hidden" aria-live="polite">
        {total > 0 && t('search.results', { count: total })}
      </p>
      {isEmpty && (
        <Message
          icon={SearchX}
          text={t('search.noResults', { query })}
          hint={t(`search.${addresses.trouble ?? 'noResultsHint'}`)}
        />
      )}
    </>
  );
}
