import { onDemand } from '../../ui/on-demand';

export type { AlertRide, AlertsAbout } from './about';

const parts = (): Promise<typeof import('./parts')> => import('./parts');

/** The alerts in full, as a section. It draws nothing if there are none, and so belongs under what must not move. */
export const Alerts = onDemand(async () => (await parts()).Alerts);
/** Names the gravest alert, and opens them all. It fits in a row that is already a touch target tall. */
export const AlertsButton = onDemand(async () => (await parts()).AlertsButton);
/** An icon with a spoken label. A list may have hundreds, so they do not fetch: one of the others on the page does. */
export const AlertMark = onDemand(async () => (await parts()).AlertMark);
/** Draws nothing, and fetches for a page that has only marks. */
export const AlertsWatch = onDemand(async () => (await parts()).AlertsWatch);
/** One recent alert at a time, in brief. */
export const AlertTicker = onDemand(async () => (await parts()).AlertTicker);
