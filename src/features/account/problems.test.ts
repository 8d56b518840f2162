import { expect, it } from 'vitest';
import { problemOf } from './problems';

it.each([
  ['password', 'invalid-email wrong-password missing-password password-does-not-meet-requirements'],
  ['credential', 'invalid-credential expired-action-code invalid-action-code code-expired'],
  ['credential', 'invalid-verification-code invalid-verification-id'],
  ['taken', 'email-already-in-use credential-already-in-use account-exists-with-different-credential'],
  ['notAllowed', 'operation-not-allowed admin-restricted-operation'],
  ['notFound', 'user-not-found'],
  ['tooMany', 'too-many-requests'],
  ['recent', 'requires-recent-login'],
  ['expired', 'invalid-user-token user-token-expired'],
  ['disabled', 'user-disabled'],
  ['network', 'network-request-failed unavailable deadline-exceeded'],
  ['secondFactor', 'multi-factor-auth-required invalid-multi-factor-session second-factor-already-in-use'],
  ['robot', 'recaptcha-not-enabled missing-recaptcha-token invalid-recaptcha-version missing-client-type'],
  ['unexpected', 'internal-error permission-denied something-new'],
])('says %s for %s', (problem, codes) => {
  expect([...new Set(codes.split(' ').map(problemOf))]).toEqual([problem]);
});
