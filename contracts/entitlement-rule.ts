import type { Entitlement } from './entitlement';

const SUBSCRIPTION_GRACE_MS = 172_800_000;

export type Premium =
  | { source: 'oneTimePurchase' | 'manual'; duration: 'FOREVER' }
  | { source: 'subscription' | 'manual'; duration: 'TEMPORARY'; endDate: string };

/** What makes a rider premium at this server time, if anything does. */
export function premiumOf({ subscription, oneTimePurchase, manual }: Entitlement, nowMs: number): Premium | undefined {
  if (oneTimePurchase?.purchaseState === 'purchased') return { source: 'oneTimePurchase', duration: 'FOREVER' };
  if (manual?.entitlementType === 'forever') return { source: 'manual', duration: 'FOREVER' };
  if (subscription && Date.parse(subscription.endDate) + SUBSCRIPTION_GRACE_MS > nowMs) {
    return { source: 'subscription', duration: 'TEMPORARY', endDate: subscription.endDate };
  }
  if (manual?.entitlementType === 'temporary' && manual.endDate !== undefined && Date.parse(manual.endDate) > nowMs) {
    return { source: 'manual', duration: 'TEMPORARY', endDate: manual.endDate };
  }
  return undefined;
}
