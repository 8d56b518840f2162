import { errors, jwtVerify, type JWTPayload, type JWTVerifyOptions } from 'jose';
import { MINUTE } from '#transit/time/units';
import { keysAt } from '../accounts/google-keys';
import type { Fetch } from '../outside';
import { addressVia, type ServiceAccount } from './settings';

export const OUTSIDE_TIMEOUT_MS = 10_000;
const SCOPES = ['androidpublisher', 'datastore', 'identitytoolkit'].map(
  (api) => `https://www.googleapis.com/auth/${api}`,
);

/** A GET or, given a body, a POST. Any status is an answer. */
export type CallGoogle = (url: string, body?: object) => Promise<{ status: number; data: unknown }>;

/** The key is given outright, so the library never searches its surroundings for credentials. */
export async function connectToGoogle({ email, key }: ServiceAccount, standInUrl?: string): Promise<CallGoogle> {
  const { JWT } = await import('google-auth-library');
  const viaStandIn: typeof fetch = (url, init) => fetch(addressVia(standInUrl, new Request(url).url), init);
  const transporterOptions = {
    timeout: OUTSIDE_TIMEOUT_MS,
    ...(standInUrl !== undefined && { fetchImplementation: viaStandIn }),
  };
  const client = new JWT({ email, key, scopes: SCOPES, transporterOptions });
  return (url, data) => client.request({ url, method: data ? 'POST' : 'GET', data, validateStatus: () => true });
}

export type VerifyBearer = (authorization: string | undefined) => Promise<JWTPayload | undefined>;

/** Gives the claims of a bearer token that Google signed as expected. It throws if the keys cannot be had. */
export function bearerVerifier(keysUrl: string, expected: JWTVerifyOptions, fetch: Fetch): VerifyBearer {
  const keys = keysAt(keysUrl, fetch);
  const options = { ...expected, algorithms: ['RS256'], clockTolerance: MINUTE, requiredClaims: ['exp', 'sub'] };
  return async (authorization = '') => {
    try {
      return (await jwtVerify(authorization.replace(/^Bearer /, ''), keys, options)).payload;
    } catch (error) {
      if (error instanceof errors.JOSEError) return undefined;
      throw error;
    }
  };
}
