import { expect, it } from 'vitest';
import { allowsAdsense } from './tcf';

const agreed = {
  gdprApplies: true,
  eventStatus: 'tcloaded',
  purpose: { consents: { 1: true } },
  vendor: { consents: { 755: true } },
};

it.each([
  [agreed, true],
  [{ gdprApplies: false }, true],
  [{}, false],
  [{ ...agreed, eventStatus: 'cmpuishown' }, false],
  [{ ...agreed, purpose: { consents: { 2: true } } }, false],
  [{ ...agreed, vendor: { consents: { 755: false } } }, false],
])('reads %j as %s', (data, isAllowed) => {
  expect(allowsAdsense(data)).toBe(isAllowed);
});
