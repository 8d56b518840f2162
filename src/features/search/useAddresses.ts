import { skipToken } from '@reduxjs/toolkit/query';
import { useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Place } from '#contracts/edition';
import type { MapResult } from '#contracts/search';
import { api } from '#store/api/index';
import { packTroubleOf } from '#store/api/pack-fallback';
import { useAppSelector } from '#store/hooks';
import { isWholeCity, selectReadiness } from '#store/slices/offline';
import { useKeptStreets } from '../../offline/useStreets';
import { useIsOnline } from '../../platform/connection';
import { useEdition } from '../../platform/edition';
import { mergeAddresses } from './merge-addresses';

export interface Addresses {
  /** The street map's, to be ranked among the network's own. */
  onMap: MapResult[];
  /** The geocoder's, and the map's if they came late. They go below the rest. */
  below: Place[];
  /** A source has yet to answer. */
  isLoading: boolean;
  /** The map's results may yet change which is first. */
  awaitsMap: boolean;
  isGeocoded: boolean;
  /** A source failed and there is nothing to show, the gateway has no streets yet, or only the device's were searched. */
  trouble?: 'addressesFailed' | 'addressesNotReady' | 'addressesNotHeld';
}

const NONE: MapResult[] = [];
const MOST_ON_MAP = 6;
const PAUSE_MS = { map: 120, geocoder: 350 };
/** By then a finger may be on its way to a row, so what comes later goes below. */
const LATE_MS = 1000;
/** While the gateway's streets are loading. */
const ASK_AGAIN_MS = 5000;

/** A number alone is a stop or a line. The lengths are those that the gateway accepts. */
const mayBeAddress = (query: string): boolean => query.length >= 3 && query.length <= 120 && /\p{L}{2}/u.test(query);

/** Whether the query has stood for so long with `isCounting` on. */
function useSettled(query: string, ms: number, first?: string, isCounting = true): boolean {
  const [settled, setSettled] = useState(first);
  useEffect(() => {
    const timer = isCounting ? setTimeout(() => setSettled(query), ms) : undefined;
    return () => clearTimeout(timer);
  }, [query, ms, isCounting]);
  return settled === query;
}

/** What the street map and the geocoder have for a query, each asked once the rider pauses. */
export function useAddresses(query: string, showsOwn: boolean): Addresses {
  const { t } = useTranslation();
  const { hasGeocoder, streets } = useEdition();
  const isOnline = useIsOnline();
  const isAllHeld = useAppSelector((state) => isWholeCity(selectReadiness(state).streets));
  const asksMap = streets !== undefined && mayBeAddress(query);
  const asksGeocoder = hasGeocoder && isOnline && mayBeAddress(query);

  const isPaused = useSettled(query, PAUSE_MS.map, query);
  const question = isPaused && asksMap ? ({ q: query, from: 'map', limit: MOST_ON_MAP } as const) : skipToken;
  const lacksStreets = api.endpoints.search.useQueryState(question).currentData?.lacksStreets === true;
  const map = api.useSearchQuery(question, {
    refetchOnReconnect: true,
    pollingInterval: lacksStreets && isOnline ? ASK_AGAIN_MS : 0,
    skipPollingIfUnfocused: true,
  });
  const geocoder = api.useAddressesQuery(
    useSettled(query, PAUSE_MS.geocoder, query) && asksGeocoder ? query : skipToken,
  );
  const awaitsMap = asksMap && !map.currentData && !map.isError;
  const isLate = useSettled(query, LATE_MS, undefined, awaitsMap && showsOwn);
  const isLoading = awaitsMap || (asksGeocoder && !geocoder.currentData && !geocoder.isError);

  const placeOf = ({ placeId, name, detail, approximate, lat, lng }: MapResult): Place => ({
    placeId,
    mainText: name,
    secondaryText: [approximate && t('search.approximate'), detail].filter(Boolean).join(' · '),
    lat,
    lng,
  });
  const answer = map.currentData?.results;
  const onMap = useMemo(
    () => answer?.filter((found) => found.kind !== 'stop' && found.kind !== 'line') ?? NONE,
    [answer],
  );
  // Not at each letter, which would fetch the areas of all that the rider did not mean.
  useKeptStreets(useSettled(query, LATE_MS) ? onMap.find(({ kind }) => kind === 'address') : undefined);
  // The geocoder's wait for the map's, or those would push them down.
  const geocoded = (awaitsMap && !isLate ? undefined : geocoder.currentData?.places) ?? [];
  const isFromDevice = packTroubleOf(map.currentData) === 'failed' || (map.isError && !isOnline);

  function trouble(): Addresses['trouble'] {
    if (isLoading || !mayBeAddress(query) || geocoder.currentData) return undefined;
    if (isFromDevice && !isAllHeld) return 'addressesNotHeld';
    if (lacksStreets) return 'addressesNotReady';
    const hasFailed = map.currentData ? geocoder.isError && onMap.length === 0 : asksMap || hasGeocoder;
    return hasFailed ? 'addressesFailed' : undefined;
  }
  return {
    onMap: isLate ? NONE : onMap,
    below: mergeAddresses(onMap.map(placeOf), geocoded).slice(isLate ? 0 : onMap.length),
    isLoading: isLoading || (onMap.length === 0 && packTroubleOf(map.currentData) === 'waiting'),
    awaitsMap: awaitsMap && !isLate,
    isGeocoded: geocoded.length > 0,
    trouble: trouble(),
  };
}
