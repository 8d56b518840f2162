import type { EditionConfig } from '#contracts/edition';
import { selectUser } from '#store/favourites/account';
import { changeOf } from '#store/listeners';
import { selectReleased, selectReminders } from '#store/slices/reminders';
import { selectRide } from '#store/slices/ride';
import { stopPageVisited } from '#store/slices/usage';
import type { RootState } from '#store/state';
import type { AppStore } from '#store/store';
import { hasAds, providersOf } from '../platform/ads/providers';
import { tellHost } from '../platform/bridge';
import { hostOf } from '../platform/bridge/host';
import { loadFlow, provideFlows, type Flows } from './registry';

const REVIEW_AT_VISIT = 10;

/** Says what starts each flow. Their code, and Firebase's, is fetched only then. */
export function startFlows(store: AppStore, edition: EditionConfig): void {
  const { getState, listen } = store;
  provideFlows({
    accounts: async () => (await import('./browser/accounts')).startBrowserAccounts(store, edition),
    async purchase() {
      const [accounts, { startBrowserPurchases }] = await Promise.all([
        loadFlow('accounts'),
        import('./browser/purchases'),
      ]);
      return startBrowserPurchases(store, accounts.backend);
    },
    ads: async () => (await import('./browser/ads')).startBrowserAds(store, edition),
    nfc: async () => (await import('./nfc')).startNfcFlow(store),
    ride: async () => (await import('./ride')).startRideFlow(store, edition),
    reminders: async () => (await import('./reminders')).startReminders(store, edition),
  });

  /** Starts a flow once the state calls for it, here or in another tab, and tries again on reconnection. */
  function startWhen(name: keyof Flows, isNeeded: (state: RootState) => boolean): void {
    const start = (): void => void (isNeeded(getState()) && loadFlow(name).catch(() => undefined));
    listen(changeOf(isNeeded), start);
    addEventListener('online', start);
    // After the first page has asked for its own data.
    setTimeout(start);
  }
  const isInWrapper = ({ client }: RootState): boolean => hostOf(client).client !== 'web';
  const isSignedIn = (state: RootState): boolean => selectUser(state) !== null;

  startWhen('accounts', isSignedIn);
  // The entitlement matters where it removes ads, or a purchase may be waiting.
  startWhen(
    'purchase',
    (state) => isSignedIn(state) && (isInWrapper(state) || hasAds(providersOf(edition.site, state.client))),
  );
  startWhen('ride', (state) => selectRide(state) !== null);
  startWhen(
    'reminders',
    (state) => selectReminders(state).length + selectReleased(state).length > 0 || selectRide(state) !== null,
  );

  if (isInWrapper(getState()))
    import('./wrapper').then(
      ({ startWrapper }) => startWrapper(store, hostOf(getState().client)),
      () => undefined,
    );
  if ((edition.site.analytics ?? edition.site.errorReportingDsn) !== undefined)
    import('../platform/telemetry').then(
      ({ startTelemetry }) => startTelemetry(store, edition),
      () => undefined,
    );

  listen(stopPageVisited.match, () => {
    if (isInWrapper(getState()) && getState().usage.stopPageVisitCounter === REVIEW_AT_VISIT)
      tellHost('requestReview', {});
  });
}
