import type { Dispatcher } from 'undici';
import type { PushMessage, PushTarget } from '#contracts/reminders';
import type { Seconds } from '#transit/time/units';
import type { Services } from '../city/runtime';
import { reasonOf } from '../errors';
import { dispatcherFor } from '../outside';
import type { VapidKeys } from './model';
import type { PushServices } from './push-services';

/** `gone`: the subscription has ended. `refused`: this push will never be taken. `failed`: it may be, in a moment. */
export type Delivery = 'sent' | 'gone' | 'refused' | 'failed';

/** The service drops a message that it cannot deliver within `goodFor`. It never rejects. */
export type Push = (subscription: PushTarget, message: PushMessage, goodFor: Seconds) => Promise<Delivery>;

const TIMEOUT_MS = 10_000;

function deliveryOf(status: number): Delivery {
  if (status < 300) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  return status === 429 || status >= 500 ? 'failed' : 'refused';
}

export function createPush(
  { settings, env, log }: Services,
  services: PushServices,
  keys: () => Promise<VapidKeys>,
): Push {
  const { publicUrl, site } = settings;
  // Whom a push service may write to. Apple's refuses a push that names nobody.
  const subject = publicUrl?.startsWith('https:') ? publicUrl : `mailto:${site.contactEmail ?? 'nobody@example.org'}`;
  let dispatcher: Dispatcher | undefined;

  async function post(...[subscription, message, goodFor]: Parameters<Push>): Promise<number> {
    const [{ generateRequestDetails }, { request }] = await Promise.all([import('web-push'), import('undici')]);
    const { headers, body } = generateRequestDetails(subscription, JSON.stringify(message), {
      vapidDetails: { subject, ...(await keys()) },
      TTL: Math.max(1, Math.floor(goodFor)),
      urgency: 'high',
      // A second try replaces a first that is still waiting for the phone.
      topic: message.tag,
    });
    // The library's own sender speaks only https, and ignores a proxy's variables. This one follows no redirect.
    const response = await request(subscription.endpoint, {
      method: 'POST',
      headers,
      body,
      dispatcher: (dispatcher ??= await dispatcherFor(env)),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body.dump().catch(() => undefined);
    return response.statusCode;
  }

  return async (subscription, message, goodFor) => {
    // The gateway may have been started with other settings since the reminder was made.
    if (!services.allows(subscription.endpoint)) return 'refused';
    const warn = (reason: string): void =>
      log(`A push to ${new URL(subscription.endpoint).host} failed: ${reason}`, { level: 'warn' });
    try {
      const status = await post(subscription, message, goodFor);
      if (!['sent', 'gone'].includes(deliveryOf(status))) warn(`HTTP ${status}`);
      return deliveryOf(status);
    } catch (error) {
      warn(reasonOf(error));
      return 'failed';
    }
  };
}
