import { BILLING_PATHS, type Catalogue } from '#contracts/billing';
import { api } from '../api';

// Never kept: the answer depends on who asks.
export const { useCatalogueQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    catalogue: build.query<Catalogue, undefined>({
      query: () => ({ url: BILLING_PATHS.catalogue, timeout: 15_000 }),
      extraOptions: { maxRetries: 0 },
      keepUnusedDataFor: 0,
    }),
  }),
});
