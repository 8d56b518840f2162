import { createRemoteJWKSet, customFetch, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { fetchBytes, type Fetch } from '../outside';

export const GOOGLE_ISSUERS = ['https://accounts.google.com', 'accounts.google.com'];

const TIMEOUT_MS = 10_000;
const keySetSchema = z.looseObject({ keys: z.array(z.unknown()) });

/** The keys published at an address. Failing to get them is never one of jose's errors, which mean a bad token. */
export const keysAt = (address: string, fetch: Fetch): JWTVerifyGetKey =>
  createRemoteJWKSet(new URL(address), {
    timeoutDuration: TIMEOUT_MS,
    async [customFetch](url, { signal }) {
      try {
        const body = await fetchBytes(fetch, url, { signal, timeoutMs: TIMEOUT_MS, mostBytes: 1e6 });
        return Response.json(keySetSchema.parse(JSON.parse(body.toString())));
      } catch (error) {
        throw new Error('The keys cannot be had.', { cause: error });
      }
    },
  });
