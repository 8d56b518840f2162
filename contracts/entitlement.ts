// The small build of zod, because the cached entitlement is read in the web app's first chunk.
import * as z from 'zod/mini';

export const SUBSCRIPTION_GRACE_MS = 172_800_000;

/** The part of `cities/{cityId}/entitlements/{uid}` that the app reads. Dates are ISO 8601. */
export const entitlementSchema = z.object({
  subscription: z.optional(
    z.object({ endDate: z.string(), state: z.optional(z.string()), store: z.optional(z.string()) }),
  ),
  oneTimePurchase: z.optional(z.object({ purchaseState: z.string() })),
  manual: z.optional(z.object({ entitlementType: z.string(), endDate: z.optional(z.string()) })),
});

export type Entitlement = z.infer<typeof entitlementSchema>;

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
