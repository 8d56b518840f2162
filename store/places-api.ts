import type { AddressList, PlaceList } from '#contracts/places';
import { HOUR } from '#transit/time/units';
import { api } from './api';

export const placesApi = api.injectEndpoints({
  endpoints: (build) => ({
    placeList: build.query<PlaceList, undefined>({ query: () => ({ url: '/v1/lists/places', timeout: 15_000 }) }),
    addresses: build.query<AddressList, string>({
      query: (q) => ({ url: '/v1/places', params: { q }, timeout: 15_000 }),
      // By the time of a retry the rider has typed something else.
      extraOptions: { maxRetries: 0 },
      keepUnusedDataFor: HOUR,
    }),
  }),
});

export const { usePlaceListQuery, useAddressesQuery } = placesApi;
