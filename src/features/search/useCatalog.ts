import { createSelector } from '@reduxjs/toolkit';
import type { LineList, LineSummary, StopList } from '#contracts/catalog';
import { useLineListQuery, useStopListQuery } from '#store/api';
import { indexStops, type StopIndex } from '#transit/search/stops';

export interface Catalog {
  stops?: StopIndex;
  lines: ReadonlyMap<string, LineSummary>;
  hasFailed: boolean;
  retry: () => void;
}

// Memoised outside any component, so that all of them share one index.
const stopIndexOf = createSelector([(list: StopList) => list.stops], indexStops);
const linesByCode = createSelector(
  [(list: LineList | undefined) => list?.lines],
  (lines = []) => new Map(lines.map((line) => [line.lineCode, line])),
);

/** The network's stops and lines, which are searched on the device. */
export function useCatalog(): Catalog {
  const stops = useStopListQuery(undefined, { refetchOnReconnect: true });
  const lines = useLineListQuery(undefined, { refetchOnReconnect: true });
  return {
    stops: stops.data && stopIndexOf(stops.data),
    lines: linesByCode(lines.data),
    hasFailed: stops.isError,
    retry() {
      void stops.refetch();
      void lines.refetch();
    },
  };
}
