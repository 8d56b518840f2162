import type { EventDetails } from '../analytics';
import { loadScript } from '../load-script';
import { withoutQueries } from './rules';

const SCRIPT = 'https://www.googletagmanager.com/gtag/js';
const page = globalThis as { dataLayer?: unknown[] };

const gtag: (...command: unknown[]) => void = function () {
  // oxlint-disable-next-line prefer-rest-params -- The tag takes an `arguments` object, and ignores an array.
  (page.dataLayer ??= []).push(arguments);
};

export function sendEvent(name: string, details: EventDetails = {}): void {
  const values = Object.entries(details).map(
    ([key, value]) => [key, typeof value === 'string' ? withoutQueries(value) : value] as const,
  );
  gtag('set', { page_location: location.origin + location.pathname, page_referrer: '' });
  // Its event names take letters, digits and underscores only.
  gtag('event', name.replace(/\W/g, '_'), Object.fromEntries(values));
}

/** Returns the function that withdraws consent. */
export function startAnalytics(id: string, scriptUrl = SCRIPT): () => void {
  const allow = (isAllowed: boolean): void => {
    Object.assign(globalThis, { [`ga-disable-${id}`]: !isAllowed });
    gtag('consent', 'update', { analytics_storage: isAllowed ? 'granted' : 'denied' });
  };
  if (!page.dataLayer) {
    gtag('consent', 'default', {
      analytics_storage: 'denied',
      ad_storage: 'denied',
      ad_user_data: 'denied',
      ad_personalization: 'denied',
    });
  }
  allow(true);
  gtag('js', new Date());
  gtag('set', { page_location: location.origin + location.pathname, page_referrer: '' });
  gtag('config', id, { send_page_view: false, allow_google_signals: false, cookie_domain: 'none' });
  // Blockers are common, and the app needs nothing from it.
  loadScript(`${scriptUrl}?id=${encodeURIComponent(id)}`).catch(() => undefined);

  return () => {
    allow(false);
    for (const [name] of document.cookie.matchAll(/\b_ga\w*(?==)/g)) document.cookie = `${name}=; max-age=0; path=/`;
  };
}
