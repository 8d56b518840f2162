import { z } from 'zod';
import { HOUR } from '#transit/time/units';
import { isUrl } from '../../outside';
import { jsonIn, request, requestMessage, type Adapter } from '../adapter';
import { withLogin } from '../login';
import { polledSource } from '../polled-source';
import { realtimeMessages } from './gtfs-realtime';

const tokenSchema = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  expires_in: z.coerce.number().default(HOUR),
});

/** GTFS-Realtime behind OAuth's client credentials. */
export const tramBarcelona: Adapter = (context) => {
  const {
    setup: { url },
    keys,
    clock,
  } = context;
  const signedIn = withLogin(clock, async () => {
    const answer = await request(context, url.replace(/(\/api\/.*|\/)?$/, '/connect/token'), {
      method: 'POST',
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: new URLSearchParams({ grant_type: 'client_credentials', ...keys }).toString(),
    });
    const token = jsonIn(answer, tokenSchema);
    return { value: token.access_token, seconds: token.expires_in };
  });
  const ask = (): Promise<Buffer> =>
    signedIn((token) => requestMessage(context, url, { authorization: `Bearer ${token}` }));
  return polledSource(context, context.ids, realtimeMessages(context, isUrl(url) ? ask : undefined));
};
