// Where a push may be sent. An endpoint comes from a stranger, and the gateway must not be made to call just anywhere.
import { ECDH } from 'node:crypto';
import type { PushTarget } from '#contracts/reminders';
import { Refusal } from '#transit/refusal';
import { PlainError } from '../errors';
import { isValidUrl } from '../outside';
import { isLoopback } from '../server/own-machine';

const BROWSERS_HOSTS =
  /^((fcm|android)\.googleapis\.com|updates\.push\.services\.mozilla\.com|([a-z\d-]+\.)+(push\.apple|notify\.windows)\.com)$/;
const AUTH_BYTES = 16;
const KEY_BYTES = 65;

export interface PushServices {
  /** Whether there is any. */
  canPush: boolean;
  allows: (endpoint: string) => boolean;
}

function originOf(text: string): string {
  const url = isValidUrl(text) ? new URL(text) : undefined;
  if (url && url.href === `${url.origin}/` && (url.protocol === 'https:' || isLoopback(url.hostname)))
    return url.origin;
  throw new PlainError(
    `YALLEGA_PUSH_ORIGINS: expected origins such as https://push.example.org, with http only on loopback, not "${text}".`,
  );
}

export function pushServicesOf(env: NodeJS.ProcessEnv, isOffline: boolean): PushServices {
  const origins = (env.YALLEGA_PUSH_ORIGINS ?? '')
    .split(/[,\s]+/)
    .filter(Boolean)
    .map(originOf);
  return {
    canPush: !isOffline || origins.length > 0,
    allows(endpoint) {
      if (!isValidUrl(endpoint)) return false;
      const { origin, protocol, host, username, password } = new URL(endpoint);
      if (username + password !== '') return false;
      return origins.includes(origin) || (!isOffline && protocol === 'https:' && BROWSERS_HOSTS.test(host));
    },
  };
}

function isOnCurve(key: Buffer): boolean {
  try {
    return key.length === KEY_BYTES && ECDH.convertKey(key, 'prime256v1').length > 0;
  } catch {
    return false;
  }
}

/** The subscription as it is kept. One that no push could reach is refused now, while the rider can be told. */
export function checkSubscription(services: PushServices, { endpoint, keys }: PushTarget): PushTarget {
  const p256dh = Buffer.from(keys.p256dh, 'base64url');
  const auth = Buffer.from(keys.auth, 'base64url');
  if (!services.allows(endpoint))
    throw new Refusal(400, 'unknown_push_service', 'subscription/endpoint: this gateway sends to no such push service');
  if (!isOnCurve(p256dh) || auth.length !== AUTH_BYTES)
    throw new Refusal(
      400,
      'bad_request',
      'subscription/keys: expected a P-256 key and a secret of 16 bytes, in base64url',
    );
  const url = new URL(endpoint);
  url.hash = '';
  return { endpoint: url.href, keys: { p256dh: p256dh.toString('base64url'), auth: auth.toString('base64url') } };
}
