import { callHost, hasHost, tellHost } from './bridge';

export type Permission = 'granted' | 'denied' | 'prompt' | 'unsupported';

export interface Alarm {
  /** One with the same tag is replaced. */
  tag: string;
  title: string;
  body: string;
}

export async function notificationPermission(): Promise<Permission> {
  if (hasHost()) return callHost('getNotificationPermission', {}).catch(() => 'unsupported');
  if (!('Notification' in window)) return 'unsupported';
  return Notification.permission === 'default' ? 'prompt' : Notification.permission;
}

/** Call it within a tap. `notificationPermission` tells the answer, once the rider has given it. */
export async function askToNotify(): Promise<void> {
  if (hasHost()) tellHost('requestNotificationPermission', {});
  else if ('Notification' in window) await Notification.requestPermission();
}

async function notifyInBrowser({ tag, title, body }: Alarm, vibrate: number[]): Promise<void> {
  if ((await notificationPermission()) !== 'granted') return;
  // A hidden page may not vibrate, but its notification may. Android shows only those of a service worker.
  const options = { tag, body, icon: '/icon-192.png', renotify: true, vibrate };
  const worker = 'serviceWorker' in navigator ? await navigator.serviceWorker.getRegistration() : undefined;
  if (worker?.active) await worker.showNotification(title, options);
  else new Notification(title, options).onclick = () => focus();
}

/** Notifies and vibrates, as far as the device allows. `pattern` is in milliseconds on and off. */
export function raiseAlarm(alarm: Alarm, pattern: number[]): void {
  if (hasHost()) {
    tellHost('showNotification', { ...alarm, delayMs: 0 });
    return tellHost('vibrate', { pattern });
  }
  if ('vibrate' in navigator) navigator.vibrate(pattern);
  notifyInBrowser(alarm, pattern).catch(() => undefined);
}
