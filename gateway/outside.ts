import { unescape } from 'node:querystring';
import type { Dispatcher } from 'undici';
import { HOUR, MINUTE } from '#transit/time/units';
import { AskLater, HttpFailure, PlainError } from './errors';

export interface OutsideRequest {
  signal: AbortSignal;
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
  /** Those of the copy in hand. If it is still current, the request fails with HTTP 304. */
  validators?: Validators;
  /** Asks for the rest of a file, if it is still the one that `validator` names. */
  resume?: { from: number; validator: string };
}

export interface Validators {
  etag?: string;
  lastModified?: string;
}

/** The gateway's way out, for all but pushes. It answers with the body of a successful response, and throws otherwise. */
export type Fetch = (
  url: string,
  request: OutsideRequest,
) => Promise<{
  size?: number;
  isResumed?: boolean;
  validators?: Validators;
  cookies?: string[];
  body: AsyncIterable<Uint8Array>;
}>;

const MOST_REDIRECTS = 5;
const LOOPBACK = 'localhost,127.0.0.1,[::1]';

export const isUrl = (address: string): boolean => /^https?:\/\//i.test(address);

export const isValidUrl = (address: string): boolean => isUrl(address) && URL.canParse(address);

/** An address fit for a log or an error: operators put keys in the query. */
export function describeAddress(address: string): string {
  if (!isValidUrl(address)) return address;
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

/** Connects through the proxy that the variables name, if any. */
export const dispatcherFor = async (env: NodeJS.ProcessEnv): Promise<Dispatcher> =>
  new (await import('undici')).EnvHttpProxyAgent({
    httpProxy: env.http_proxy ?? env.HTTP_PROXY ?? '',
    httpsProxy: env.https_proxy ?? env.HTTPS_PROXY ?? '',
    noProxy: `${LOOPBACK},${env.no_proxy ?? env.NO_PROXY ?? ''}`,
  });

export function createFetch(options: { isOffline: boolean; env: NodeJS.ProcessEnv }): Fetch {
  const { env, isOffline } = options;
  let dispatcher: Dispatcher | undefined;

  return async (url, { validators: { etag, lastModified } = {}, resume, ...request }) => {
    // Node's own fetch ignores HTTPS_PROXY. Loaded on first use, so that an offline start does not pay for it.
    const { fetch } = await import('undici');
    dispatcher ??= await dispatcherFor(env);

    const { origin, username, password } = new URL(url);
    const login = Buffer.from(unescape(`${username}:${password}`)).toString('base64');
    let target = new URL(url);
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      // `fetch` refuses an address with a password in it, and quotes it in the error.
      target.username = target.password = '';
      // Headers and bodies carry keys, which are for the host that was named and no other.
      const own: OutsideRequest = target.origin === origin ? request : { signal: request.signal };
      const headers = {
        ...own.headers,
        ...(own === request && username !== '' && { authorization: `Basic ${login}` }),
        ...(etag && { 'if-none-match': etag }),
        ...(resume && { range: `bytes=${resume.from}-`, 'if-range': resume.validator }),
        ...(lastModified && { 'if-modified-since': lastModified }),
      };
      const response = await fetch(target, { ...own, headers, dispatcher, redirect: 'manual' });
      const header = (name: string): string | undefined => response.headers.get(name) ?? undefined;
      if (response.ok && response.body) {
        const size = response.headers.has('content-encoding') ? 0 : Number(response.headers.get('content-length'));
        return {
          size: size || undefined,
          isResumed: response.status === 206,
          validators: { etag: header('etag'), lastModified: header('last-modified') },
          cookies: response.headers.getSetCookie(),
          body: response.body,
        };
      }
      await response.body?.cancel();
      const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
      if (response.status === 429)
        throw new AskLater('HTTP 429', Math.min(Number(header('retry-after')) || MINUTE, HOUR));
      if (!location) throw new HttpFailure(response.status);
      const next = new URL(location, target);
      if (isOffline && next.origin !== target.origin) {
        throw new PlainError(`it redirects to ${next.origin}, which --offline does not allow`);
      }
      target = next;
    }
    throw new PlainError('too many redirects');
  };
}

/** A whole answer, within a time and a size that no honest live source exceeds. */
export async function fetchBytes(
  fetch: Fetch,
  url: string,
  request: OutsideRequest & { timeoutMs: number; mostBytes: number },
): Promise<Buffer> {
  const { timeoutMs, mostBytes, signal, ...rest } = request;
  const own = new AbortController();
  const abort = (): void => own.abort(signal.reason);
  const timer = setTimeout(() => own.abort(new PlainError(`no answer in ${timeoutMs / 1000} s`)), timeoutMs);
  signal.addEventListener('abort', abort);
  try {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (await fetch(url, { ...rest, signal: own.signal })).body) {
      if ((size += chunk.length) > mostBytes) throw new PlainError(`the answer is over ${mostBytes / 1e6} MB`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  }
}
