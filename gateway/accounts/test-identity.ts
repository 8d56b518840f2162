import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { LONGEST_TEST_NAME, TEST_IDENTITY_PATH } from '#contracts/accounts';
import { errorSchema } from '#contracts/common';
import { Refusal } from '#transit/refusal';
import { slug } from '#transit/text';
import type { Embedded } from './context';
import type { Identity } from './database';

const schema = {
  summary: 'A token that signs in as a test identity. Only for a browser on the gateway’s own machine',
  body: z.object({ name: z.string().trim().min(1).max(LONGEST_TEST_NAME), nonce: z.string().max(100).optional() }),
  response: { 200: z.object({ idToken: z.string() }), 403: errorSchema },
};

/** Stands in for Google: it vouches for any name, and the same name is the same account. */
export function addTestIdentityRoute(app: FastifyInstance, { tokens, allowsTestIdentity }: Embedded): void {
  app.withTypeProvider<ZodTypeProvider>().post(TEST_IDENTITY_PATH, { schema }, async (request) => {
    if (!allowsTestIdentity(request)) {
      throw new Refusal(403, 'forbidden', 'The test identity is only for a browser on the gateway’s own machine.');
    }
    const { name, nonce } = request.body;
    const email = `${slug(name) || 'rider'}@test.invalid`;
    return { idToken: await tokens.sign('test-identity', { sub: name.toLowerCase(), name, email, nonce }) };
  });
}

export async function testIdentityOf(
  { tokens, allowsTestIdentity }: Embedded,
  request: FastifyRequest,
  idToken: string,
): Promise<Identity | undefined> {
  const claims = allowsTestIdentity(request) ? await tokens.verify('test-identity', idToken) : undefined;
  if (!claims) return undefined;
  const { sub, name, email } = claims as Record<string, string>;
  return { provider: 'test', subject: sub, name, email, isEmailVerified: false };
}
