import type { ClientType } from './stored';

export interface HostVersion {
  client: ClientType;
  androidClientVersionCode: number | null;
}

/** The Android version code from which each works. Every iOS wrapper has them all. */
const FIRST_ANDROID = {
  interstitialAds: 0,
  subscriptions: 29,
  lifetimePurchase: 30,
  collapsibleBanner: 31,
  appOpenAds: 33,
  statusBarColor: 38,
} as const;

export type HostFeature = keyof typeof FIRST_ANDROID;

export const supports = ({ client, androidClientVersionCode }: HostVersion, feature: HostFeature): boolean =>
  client === 'ios' || (client === 'android' && (androidClientVersionCode ?? 0) >= FIRST_ANDROID[feature]);
