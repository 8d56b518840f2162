import { SIGN_IN_METHODS_PATH, type SignInMethods } from '#contracts/accounts';
import { api } from '../api';

// Asked at sign-in and never kept: the answer depends on who asks, and the page may have come from a cache.
export const { useSignInMethodsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    signInMethods: build.query<SignInMethods, undefined>({
      query: () => ({ url: SIGN_IN_METHODS_PATH, timeout: 15_000 }),
      extraOptions: { maxRetries: 0 },
      keepUnusedDataFor: 0,
    }),
  }),
});
