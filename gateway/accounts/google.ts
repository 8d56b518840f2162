import { errors, jwtVerify } from 'jose';
import { z } from 'zod';
import { MINUTE, type Clock } from '#transit/time/units';
import { reasonOf } from '../errors';
import type { Log } from '../log';
import { describeAddress, type Fetch } from '../outside';
import type { Identity } from './database';
import { GOOGLE_ISSUERS, keysAt } from './google-keys';
import { authRefusal, outage } from './refusal';
import type { GoogleSettings } from './settings';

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
  const keys = keysAt(keysUrl, fetch);

  return async (idToken) => {
    const { payload } = await jwtVerify(idToken, keys, {
      issuer: GOOGLE_ISSUERS,
      audience: clientId,
      algorithms: ['RS256'],
      clockTolerance: MINUTE,
      currentDate: new Date(clock() * 1000),
    }).catch((error: unknown) => {
      if (error instanceof errors.JOSEError) throw authRefusal('INVALID_IDP_RESPONSE', error.message);
      log(`Google’s keys cannot be had from ${describeAddress(keysUrl)}: ${reasonOf(error)}`);
      throw outage('The gateway cannot reach Google.');
    });
    const { data } = claimsSchema.safeParse(payload);
    if (!data) throw authRefusal('INVALID_IDP_RESPONSE', 'The token lacks a subject or an expiry.');
    const { sub, email, email_verified, name, picture } = data;
    return { provider: 'google', subject: sub, email, isEmailVerified: email_verified, name, picture };
  };
}
