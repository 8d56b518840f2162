import type { FetchArgs } from '@reduxjs/toolkit/query';
import type { Run, RunQuery } from '#contracts/run';
import { MINUTE } from '#transit/time/units';
import { api, stopUrl } from './api';

export type RunRequest = RunQuery & { stopCode: string };

const query = ({ stopCode, ...params }: RunRequest): FetchArgs => ({
  url: stopUrl(stopCode, 'run'),
  params,
  timeout: 15_000,
});

// The next refresh is the retry, and each asks about a later stop or time.
export const runApi = api.injectEndpoints({
  endpoints: (build) => ({
    run: build.query<Run, RunRequest>({ query, extraOptions: { maxRetries: 0 }, keepUnusedDataFor: MINUTE }),
    // For a ride, which has the timetable's times already.
    liveRun: build.query<Run, RunRequest>({
      query,
      extraOptions: { maxRetries: 0, skipsPack: true },
      keepUnusedDataFor: 0,
    }),
  }),
});

export const { useRunQuery } = runApi;
