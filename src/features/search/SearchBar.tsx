import { Hash, Map as MapIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGES } from '#contracts/pages';
import { readOrder, RESULT_ORDERS } from '#transit/search/order';
import { Chip, ChipLink, Chips } from '../../ui/Chips';
import { BackButton } from '../../ui/navigation';
import { SearchField } from '../../ui/SearchField';
import { useQueryField } from '../../ui/useQueryField';
import styles from './SearchPage.module.css';
import { useEnter } from './useEnter';

interface SearchBarProps {
  /** The query whose results are all on the screen. */
  answered?: string;
  onEnter: () => void;
}

/** The field and its options. It writes them to the address, and the page follows that, so a letter never waits for its results. */
export function SearchBar({ answered, onEnter }: SearchBarProps): ReactNode {
  const { t } = useTranslation();
  const bar = useRef<HTMLDivElement>(null);
  const { typed, params, change } = useQueryField();
  const isByCode = params.get('by') === 'code';
  const enter = useEnter(typed, answered === typed.trim(), onEnter);

  function toggleByCode(): void {
    change({ by: isByCode ? '' : 'code' });
    bar.current?.querySelector('input')?.focus();
  }

  return (
    <>
      <div ref={bar} className={styles.bar}>
        <BackButton />
        <SearchField
          label={t('search.title')}
          value={typed}
          placeholder={t(isByCode ? 'search.codePlaceholder' : 'search.placeholder')}
          inputMode={isByCode ? 'numeric' : 'search'}
          autoFocus={typed === ''}
          onType={(q) => change({ q })}
          onSubmit={enter}
        />
      </div>
      <Chips>
        <Chip icon={Hash} aria-pressed={isByCode} onClick={toggleByCode}>
          {t('search.byCode')}
        </Chip>
        {typed.trim() === '' ? (
          <ChipLink icon={MapIcon} to={PAGES.map}>
            {t('common.map')}
          </ChipLink>
        ) : (
          <select
            className={styles.order}
            aria-label={t('search.order')}
            value={readOrder(params.get('ro'))}
            onChange={({ target: { value } }) => change({ ro: value === 'relevance' ? '' : value })}
          >
            {RESULT_ORDERS.map((value) => (
              <option key={value} value={value}>
                {t(`resultOrder.${value}`)}
              </option>
            ))}
          </select>
        )}
      </Chips>
    </>
  );
}
