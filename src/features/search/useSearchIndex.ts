import { weakMapMemoize } from '@reduxjs/toolkit';
import { api } from '#store/api/index';
import { indexEverything, type SearchIndex } from '#transit/search/everything';

const NONE: never[] = [];
const indexOf = weakMapMemoize(indexEverything);

/** Undefined until the stops have loaded. Lines and places join them as they come. */
export function useSearchIndex(isNeeded = true): SearchIndex | undefined {
  const options = { refetchOnReconnect: true };
  const stops = api.useStopListQuery(undefined, options).data;
  const lines = api.useLineListQuery(undefined, options);
  const places = api.usePlaceListQuery(undefined, options);
  if (!isNeeded || !stops) return undefined;
  return indexOf(stops, lines.data?.lines ?? NONE, places.data?.places ?? NONE);
}
