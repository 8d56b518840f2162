import { createApi } from '@reduxjs/toolkit/query/react';
import type { Board } from '#contracts/arrivals';
import type { LineList, StopInfo, StopList } from '#contracts/catalog';
import { DEPARTURE_GRACE } from '#transit/boards/ageing';
import { DAY, HOUR, MINUTE } from '#transit/time/units';
import { baseQuery } from './base-query';

const stopUrl = (stopCode: string, call: string): string => `/v1/stops/${encodeURIComponent(stopCode)}/${call}`;

export const api = createApi({
  baseQuery,
  refetchOnMountOrArgChange: 5 * MINUTE,
  keepUnusedDataFor: 7 * DAY,
  endpoints: (build) => ({
    board: build.query<Board, string>({
      query: (stopCode) => ({
        url: stopUrl(stopCode, 'arrivals'),
        params: { grace: DEPARTURE_GRACE },
        timeout: 60_000,
      }),
      // A failure is shown at once, and the next refresh is the retry.
      extraOptions: { maxRetries: 0 },
      keepUnusedDataFor: HOUR,
    }),
    stopInfo: build.query<StopInfo, string>({
      query: (stopCode) => ({ url: stopUrl(stopCode, 'info'), timeout: 20_000 }),
    }),
    stopList: build.query<StopList, undefined>({ query: () => ({ url: '/v1/lists/stops', timeout: 15_000 }) }),
    lineList: build.query<LineList, undefined>({ query: () => ({ url: '/v1/lists/lines', timeout: 15_000 }) }),
  }),
});

export const { useBoardQuery, useStopInfoQuery, useStopListQuery, useLineListQuery } = api;
