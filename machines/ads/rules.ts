import type { AdsRecord, FullscreenAd } from '#contracts/ads';
import { supports, type HostVersion } from '#contracts/bridge-features';

const MINUTE_MS = 60_000;
export const SESSION_MS = 30 * MINUTE_MS;
const TRIAL_MS = 24 * 60 * MINUTE_MS;
const LEGACY_PERIOD_MS = 20 * MINUTE_MS;
const BETWEEN_FULLSCREEN_MS = 4 * MINUTE_MS;
const BETWEEN_INTERSTITIALS_MS = 10 * MINUTE_MS;
const AROUND_COLLAPSIBLE_MS = MINUTE_MS;
const PRIVATE_SHARE = 0.3;
const FIRST_ANDROID_WITH_PRIVATE_ADS = 17;

/** `action` is the rider opening a stop, a line or a trip; `opening` is a return to the app. */
export type Trigger = 'action' | 'opening';

/** A time far ahead was written by a wrong clock, and must not hold for months. */
const isWithin = (span: number, since: number | null, now: number): boolean =>
  since !== null && Math.abs(now - since) < span;

export const isInTrial = ({ client }: HostVersion, firstLaunch: number | null, now: number): boolean =>
  client !== 'web' && isWithin(TRIAL_MS, firstLaunch, now);

export const isSessionActive = (record: AdsRecord, now: number): boolean =>
  isWithin(SESSION_MS, record.adSessionStartTimestamp, now);

export const isSessionPrivate = (record: AdsRecord): boolean =>
  record.privateBottomAdTimestamp !== null && record.privateBottomAdTimestamp === record.adSessionStartTimestamp;

/** `draw` is uniform in [0, 1). */
export const drawsPrivateSession = ({ client, androidClientVersionCode }: HostVersion, draw: number): boolean =>
  draw < PRIVATE_SHARE &&
  (client === 'web' || (client === 'android' && (androidClientVersionCode ?? 0) >= FIRST_ANDROID_WITH_PRIVATE_ADS));

const hadFullscreenWithin = (span: number, record: AdsRecord, now: number): boolean =>
  isWithin(span, record.interstitialAdTimestamp, now) || isWithin(span, record.appOpenAdTimestamp, now);

export function fullscreenAdFor(
  trigger: Trigger,
  host: HostVersion,
  record: AdsRecord,
  now: number,
): FullscreenAd | undefined {
  if (!supports(host, 'interstitialAds')) return undefined;
  if (isWithin(AROUND_COLLAPSIBLE_MS, record.collapsibleBannerAdTimestamp, now)) return undefined;
  if (isWithin(LEGACY_PERIOD_MS, record.periodStartTimestamp, now)) return undefined;
  if (!supports(host, 'appOpenAds')) {
    const isTooSoon = isWithin(BETWEEN_INTERSTITIALS_MS, record.interstitialAdTimestamp, now);
    return trigger === 'action' && !isTooSoon ? 'interstitial' : undefined;
  }
  if (hadFullscreenWithin(BETWEEN_FULLSCREEN_MS, record, now)) return undefined;
  if (trigger === 'opening') return 'appOpen';
  return record.sessionFullscreenAdImpressions === 0 ? 'interstitial' : undefined;
}

/** It covers part of the page, so a session has one at most. */
export const allowsCollapsibleBanner = (host: HostVersion, record: AdsRecord, now: number): boolean =>
  supports(host, 'collapsibleBanner') &&
  (record.collapsibleBannerAdTimestamp ?? -Infinity) < (record.adSessionStartTimestamp ?? 0) &&
  !isWithin(AROUND_COLLAPSIBLE_MS, record.collapsibleBannerAdTimestamp, now) &&
  !isWithin(LEGACY_PERIOD_MS, record.periodStartTimestamp, now) &&
  !hadFullscreenWithin(AROUND_COLLAPSIBLE_MS, record, now);
