import type { FetchArgs } from '@reduxjs/toolkit/query';
import type { RouteRequest, Routes } from '#contracts/routes';
import { MINUTE } from '#transit/time/units';
import { api } from './api';

const query = (body: RouteRequest): FetchArgs => ({ url: '/v1/routes', method: 'POST', body, timeout: 15_000 });

/** A request always names its time, so no cached answer can stand for a later "now". */
export const routesApi = api.injectEndpoints({
  endpoints: (build) => ({
    routes: build.query<Routes, RouteRequest>({ query }),
    // "Now" moves on twice a minute, and nobody asks for an earlier one again.
    routesNow: build.query<Routes, RouteRequest>({ query, keepUnusedDataFor: MINUTE }),
  }),
});

export const { useRoutesQuery, useRoutesNowQuery } = routesApi;
