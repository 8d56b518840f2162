import type { HostVersion } from '#contracts/bridge-features';
import type { SiteServices } from '#contracts/site-services';
import { hostOf } from '../bridge';
import { simulatesAds } from '../bridge/simulation';

export type AdProviders = Pick<SiteServices, 'admob' | 'adsense' | 'privateAds'>;

/** Those that this client may use. AdSense is not allowed inside an app. */
export const providersOf = (site: SiteServices, client: HostVersion): AdProviders => ({
  admob: hostOf(client).client !== 'web' && (site.admob === true || simulatesAds()),
  adsense: client.client === 'web' ? site.adsense : undefined,
  privateAds: site.privateAds,
});

export const hasAds = ({ admob, adsense, privateAds }: AdProviders): boolean =>
  admob === true || adsense !== undefined || privateAds !== undefined;
