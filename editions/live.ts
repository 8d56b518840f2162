import type { LiveSetup } from './edition';

/** A feed's GTFS-Realtime vehicle positions. */
export const vehiclesAt = (feedId: string, url: string): LiveSetup => ({
  id: `${feedId}-vehicles`,
  protocol: 'gtfs-realtime',
  url,
  carries: ['vehicles'],
});

/** A feed's GTFS-Realtime alerts, which change too seldom to be worth the usual pace. */
export const alertsAt = (feedId: string, url: string): LiveSetup => ({
  id: `${feedId}-alerts`,
  protocol: 'gtfs-realtime',
  url,
  carries: ['alerts'],
  pollSeconds: 60,
});
