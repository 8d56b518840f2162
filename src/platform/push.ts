import type { PushTarget } from '#contracts/reminders';
import { hasHost } from './bridge';

/** A first visit has to store the whole app before its service worker starts. */
const WORKER_WAIT_MS = 20_000;

/** An iPhone has push only once the app is on its home screen, and only its Safari has `standalone`. */
export function pushObstacle(): 'install' | 'unsupported' | undefined {
  if ('PushManager' in window && 'serviceWorker' in navigator) return undefined;
  return 'standalone' in navigator && navigator.standalone === false ? 'install' : 'unsupported';
}

/** Whether a push may be asked for with no question to the rider. */
export const mayPush = (): boolean => !hasHost() && !pushObstacle() && Notification.permission === 'granted';

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));

/** The browser's subscription for this key. One that was made for another key is useless, and is replaced. */
export async function subscribe(publicKey: string): Promise<PushTarget> {
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, WORKER_WAIT_MS, new Error('No service worker')));
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, tooLate]);
  const applicationServerKey = bytesOf(publicKey);
  const known = await pushManager.getSubscription();
  const knownKey = new Uint8Array(known?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (known && knownKey.join() === applicationServerKey.join()) return known.toJSON() as PushTarget;
  await known?.unsubscribe();
  const made = pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return (await Promise.race([made, tooLate])).toJSON() as PushTarget;
}
