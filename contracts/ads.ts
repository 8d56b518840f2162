/** What a device remembers about the ads it has shown. Times are the device's, in milliseconds. */
export interface AdsRecord {
  periodStartTimestamp: number | null;
  interstitialAdTimestamp: number | null;
  appOpenAdTimestamp: number | null;
  collapsibleBannerAdTimestamp: number | null;
  adSessionStartTimestamp: number | null;
  sessionFullscreenAdImpressions: number;
  privateBottomAdTimestamp: number | null;
}

export type FullscreenAd = 'interstitial' | 'appOpen';
