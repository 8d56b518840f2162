import type { ResultOf } from '#contracts/bridge';
import type { SimulatedHost } from './host';

export function simulateDevice(host: SimulatedHost): void {
  let permission: ResultOf<'getNotificationPermission'> = 'prompt';
  host.handle({
    getNotificationPermission: () => permission,
    requestNotificationPermission() {
      permission = 'granted';
      host.emit('notificationPermissionChanged', { permission });
      return null;
    },
    requestReview() {
      host.emit('reviewFinished', {});
      return null;
    },
    openInBrowser({ url }) {
      open(url, '_blank', 'noopener');
      return null;
    },
  });
}
