import { useMemo } from 'react';
import { withMapResults, type Question, type Result } from '#transit/search/everything';
import { useAddresses, type Addresses } from './useAddresses';
import { useSearchIndex } from './useSearchIndex';

const MOST_RESULTS = 200;

interface Options extends Omit<Question, 'limit'> {
  isByCode?: boolean;
  /** The index is not built until it is. */
  isNeeded?: boolean;
}

/** What a query finds, the best first, as `GET /v1/search` gives it. There are no results until the stops have loaded. */
export function useResults(
  query: string,
  { near, withoutLines, isByCode = false, isNeeded }: Options,
): { results?: Result[]; addresses: Addresses } {
  const index = useSearchIndex(isNeeded);
  const own = useMemo(
    () =>
      isByCode
        ? index?.searchCodes(query, MOST_RESULTS)
        : index?.search(query, { limit: MOST_RESULTS, near, withoutLines }),
    [index, query, isByCode, near, withoutLines],
  );
  const addresses = useAddresses(isByCode ? '' : query, own !== undefined);
  const { onMap } = addresses;
  const results = useMemo(() => own && withMapResults(own, onMap, query, near), [own, onMap, query, near]);
  return { results, addresses };
}
