import { createSelector } from '@reduxjs/toolkit';
import type { LineList, LineSummary, StopList } from '#contracts/catalog';
import { api } from '#store/api/index';
import { foundStopOf, type FoundStop } from '#transit/catalog/found-stop';

export interface Catalog {
  stops?: { byCode: ReadonlyMap<string, FoundStop> };
  lines: ReadonlyMap<string, LineSummary>;
  hasFailed: boolean;
  retry: () => void;
}

// Memoised outside any component, so that all of them share one of each.
const stopsByCode = createSelector([(list: StopList) => list.stops], (records) => ({
  byCode: new Map(records.map(foundStopOf).map((stop) => [stop.stopCode, stop])),
}));
const linesByCode = createSelector(
  [(list: LineList | undefined) => list?.lines],
  (lines = []) => new Map(lines.map((line) => [line.lineCode, line])),
);

/** The network's stops and lines by code. `useSearchIndex` finds them by name. */
export function useCatalog({ skip = false } = {}): Catalog {
  const stops = api.useStopListQuery(undefined, { refetchOnReconnect: true, skip });
  const lines = api.useLineListQuery(undefined, { refetchOnReconnect: true, skip });
  return {
    stops: stops.data && stopsByCode(stops.data),
    lines: linesByCode(lines.data),
    hasFailed: stops.isError,
    retry() {
      void stops.refetch();
      void lines.refetch();
    },
  };
}
