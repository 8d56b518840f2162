import type { DataRouter } from 'react-router-dom';
import type { EditionConfig } from '#contracts/edition';
import { selectUser } from '#store/account/slice';
import type { AppStore } from '#store/store';
import { navigated } from '#store/trace/slice';
import { withoutCredential } from '../platform/accounts/credential';
import { loadFlows, provideFlows } from '../platform/accounts/flows';

/** The machines and Firebase are fetched when someone is signed in, here or in another tab, or a page needs them. */
export function startAccounts(store: AppStore, edition: EditionConfig): void {
  provideFlows(async () => (await import('./browser-flows')).startBrowserFlows(store, edition));
  let hasTried = false;
  const loadIfSignedIn = (): void => {
    if (hasTried || !selectUser(store.getState())) return;
    hasTried = true;
    // Favourites are read and queued without them.
    loadFlows().catch(() => undefined);
  };
  store.journal.onAction(loadIfSignedIn);
  addEventListener('online', () => {
    hasTried = false;
    loadIfSignedIn();
  });
  // After the first page has asked for its own data.
  setTimeout(loadIfSignedIn);
}

export function traceNavigation(store: AppStore, router: DataRouter): void {
  let last: string | undefined;
  const record = ({ location }: typeof router.state): void => {
    const path = withoutCredential(location);
    if (path !== last) store.dispatch(navigated((last = path)));
  };
  record(router.state);
  router.subscribe(record);
}
