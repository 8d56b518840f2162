import { createRemoteJWKSet, customFetch, errors, jwtVerify } from 'jose';
import { z } from 'zod';
import { MINUTE, type Clock } from '#transit/time/units';
import { reasonOf } from '../errors';
import type { Log } from '../log';
import { describeAddress, fetchBytes, type Fetch } from '../outside';
import type { Identity } from './database';
import { authRefusal, outage } from './refusal';
import type { GoogleSettings } from './settings';

const ISSUERS = ['https://accounts.google.com', 'accounts.google.com'];
const KEYS_TIMEOUT_MS = 10_000;

const claimsSchema = z.object({
  sub: z.string().min(1),
  exp: z.number(),
  email: z.string().optional(),
  email_verified: z.boolean().catch(false),
  name: z.string().optional(),
  picture: z.string().optional(),
});

export type VerifyGoogleToken = (idToken: string) => Promise<Identity>;

/** Checks that Google signed an ID token, for our client id, and that it is in date. */
export function googleVerifier(
  { clientId, keysUrl }: GoogleSettings,
  { fetch, clock, log }: { fetch: Fetch; clock: Clock; log: Log },
): VerifyGoogleToken {
  const keys = createRemoteJWKSet(new URL(keysUrl), {
    timeoutDuration: KEYS_TIMEOUT_MS,
    async [customFetch](url, { signal }) {
      try {
        const body = await fetchBytes(fetch, url, { signal, timeoutMs: KEYS_TIMEOUT_MS, mostBytes: 1e6 });
        return Response.json(z.looseObject({ keys: z.array(z.unknown()) }).parse(JSON.parse(body.toString())));
      } catch (error) {
        log(`Google’s keys cannot be had from ${describeAddress(keysUrl)}: ${reasonOf(error)}`);
        throw outage('The gateway cannot reach Google.');
      }
    },
  });

  return async (idToken) => {
    const { payload } = await jwtVerify(idToken, keys, {
      issuer: ISSUERS,
      audience: clientId,
      algorithms: ['RS256'],
      clockTolerance: MINUTE,
      currentDate: new Date(clock() * 1000),
    }).catch((error: unknown) => {
      throw error instanceof errors.JOSEError ? authRefusal('INVALID_IDP_RESPONSE', error.message) : error;
    });
    const { data } = claimsSchema.safeParse(payload);
    if (!data) throw authRefusal('INVALID_IDP_RESPONSE', 'The token lacks a subject or an expiry.');
    const { sub, email, email_verified, name, picture } = data;
    return { provider: 'google', subject: sub, email, isEmailVerified: email_verified, name, picture };
  };
}
