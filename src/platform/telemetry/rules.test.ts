import { expect, it } from 'vitest';
import { IGNORED_ERRORS, isRecentLaunch, purposesOf, telemetryOf, withoutQueries } from './rules';

it('has an analytics id for each client type, and none with ga=0', () => {
  const site = { analytics: { web: 'G-W', android: 'G-A' } };
  const clients = [
    ['web', true],
    ['android', true],
    ['ios', true],
    ['web', false],
  ];
  expect(clients.map(([client, ga]) => telemetryOf(site, { client, ga }).analytics)).toEqual([
    'G-W',
    'G-A',
    undefined,
    undefined,
  ]);
  expect(purposesOf({}, { client: 'web', ga: true })).toEqual([]);
});

it('calls a first launch recent for five days', () => {
  expect([431_999_999, 432_000_000].map((now) => isRecentLaunch(0, now))).toEqual([true, false]);
});

it.each([
  ['Connection to Indexed Database server lost', true],
  ['FIRESTORE (12.19.0) INTERNAL ASSERTION FAILED', true],
  ['Request failed with status code 502', true],
  ['ID Token issued at 1741762800 is stale to sign-in', true],
  ["Cannot read properties of undefined (reading '_leaflet_pos')", true],
  ["Cannot read properties of undefined (reading 'stopCode')", false],
])('ignores "%s": %s', (message, isIgnored) => {
  expect(IGNORED_ERRORS.some((pattern) => pattern.test(message))).toBe(isIgnored);
});

it('cuts queries and fragments from addresses', () => {
  expect(withoutQueries('Why? https://a.example/x?idToken=1 and /y#id_token=2')).toBe(
    'Why? https://a.example/x and /y',
  );
});
