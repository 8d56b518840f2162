import { expect, it } from 'vitest';
import { premiumOf } from './entitlement-rule';

const endDate = '2025-03-12T12:00:00Z';
const subscription = { endDate };
const temporary = { entitlementType: 'temporary', endDate };

it.each([
  [{}, 0, undefined],
  [{ subscription }, 172_799_999, 'TEMPORARY'],
  [{ subscription }, 172_800_000, undefined],
  [{ subscription: { endDate: 'soon' } }, 0, undefined],
  [{ oneTimePurchase: { purchaseState: 'purchased' } }, 1e12, 'FOREVER'],
  [{ oneTimePurchase: { purchaseState: 'pending' } }, 0, undefined],
  [{ manual: { entitlementType: 'forever', endDate } }, 1e12, 'FOREVER'],
  [{ manual: temporary }, -1, 'TEMPORARY'],
  [{ manual: temporary }, 0, undefined],
  [{ manual: { entitlementType: 'temporary' } }, -1, undefined],
  [{ manual: temporary, subscription }, 1, 'TEMPORARY'],
])('%j, %i ms after the end, is %s', (entitlement, after, duration) => {
  expect(premiumOf(entitlement, Date.parse(endDate) + after)?.duration).toBe(duration);
});
