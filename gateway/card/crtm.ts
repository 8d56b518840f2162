import { z } from 'zod';
import { isReadingCommand, type RelayAnswer, type RelayRequest } from '#contracts/card';
import { PlainError } from '../errors';
import { fetchBytes, type Fetch } from '../outside';
import { balanceOf, crtmBalanceSchema } from './balance';

export interface Crtm {
  url: string;
  /** Issued by CRTM with its agreement. */
  salePoint: string;
  fetch: Fetch;
  closing: AbortSignal;
}

const LIMITS = { timeoutMs: 8000, mostBytes: 1e6 };
const STATUS = { done: ['0000', '0001'], wantsReplies: '0010' };

const answerSchema = z.object({
  status: z.object({ code: z.string().max(20) }),
  capdu: z.array(z.string()).nullish(),
  balance: crtmBalanceSchema.nullish(),
});

const named = (cookie: string): [string, string] => [cookie.split('=')[0], cookie];

/** One step of a read: the card's replies go to CRTM, and its next commands or the balance come back. */
export async function askCrtm(crtm: Crtm, { session, replies }: RelayRequest): Promise<RelayAnswer> {
  const jar = new Map(session ? session.split('; ').map(named) : []);
  const cookies = (): string => [...jar.values()].join('; ');

  const keepingCookies: Fetch = async (url, request) => {
    const response = await crtm.fetch(url, request);
    for (const header of response.cookies ?? []) jar.set(...named(header.split(';')[0].trim()));
    return response;
  };

  async function post(path: string, body: object): Promise<z.infer<typeof answerSchema>> {
    const bytes = await fetchBytes(keepingCookies, crtm.url + path, {
      ...LIMITS,
      signal: crtm.closing,
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(jar.size > 0 && { cookie: cookies() }) },
      body: JSON.stringify(body),
    });
    try {
      return answerSchema.parse(JSON.parse(bytes.toString()));
    } catch {
      // The parser's own message would quote the rider's card in the log.
      throw new PlainError('its answer is not in the expected form');
    }
  }

  if (session === undefined) {
    const { status } = await post('/midd/device/init/conn', { language: 'es', timezone: 'Europe/Madrid' });
    if (status.code !== '0000') throw new PlainError(`it refused to begin, with status ${status.code}`);
  }
  const { status, capdu, balance } = await post('/device/front/CardReading', {
    titleList: 'COMMON',
    salePoint: crtm.salePoint,
    updateCard: false,
    commandType: 'WRAPPED',
    opInspection: false,
    rapdu: replies,
  });
  if (STATUS.done.includes(status.code) && balance) return { balance: balanceOf(balance) };
  if (status.code !== STATUS.wantsReplies || !capdu?.length) {
    throw new PlainError(`it gave neither commands nor a balance, with status ${status.code}`);
  }
  const commands = capdu.map((command) => command.toUpperCase());
  // Only the page sees each reply in time to judge a continuation.
  if (!commands.every((command) => isReadingCommand(command, true))) {
    throw new PlainError('it sent a command that does not only read');
  }
  return { session: cookies(), commands };
}
