// @vitest-environment jsdom
import { UnsecuredJWT } from 'jose';
import { expect, it } from 'vitest';
import { withoutCredential } from './credential';
import { attemptAnsweredBy, beginAttemptFor, safeRedirect } from './sign-in';

const ORIGIN = 'https://bus.example';

it.each([
  ['/paradas/7?l=2', '/paradas/7?l=2'],
  ['https://bus.example/lineas', '/lineas'],
  ['lineas', '/lineas'],
])('redirects from %s to %s', (address, path) => expect(safeRedirect(address, ORIGIN)).toBe(path));

it.each([
  'https://other.example/',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  'https://bus.example//other.example',
  'https://bus.example@other.example',
  'http://bus.example/',
  'blob:https://bus.example/1',
  'javascript:alert(1)',
  '/google-credential-handler?idToken=x',
  '/_Google-Sign-In',
  'http://[',
  '',
])('does not redirect to %j', (address) => expect(safeRedirect(address, ORIGIN)).toBeUndefined());

it('takes a nonce from a link only for a hand-over, which signs nobody in', () => {
  const token = new UnsecuredJWT({ nonce: 'known' }).encode();
  beginAttemptFor(new URLSearchParams('nonce=known'));
  expect(attemptAnsweredBy(token)).toBeUndefined();
  beginAttemptFor(new URLSearchParams('nonce=known&loginRequesterOtClient=ios'));
  expect(attemptAnsweredBy(token).handOverTo).toBe('ios');
  expect(attemptAnsweredBy('not a token')).toBeUndefined();
});

it('leaves a token out of an address', () => {
  expect(withoutCredential(new URL('/h?idToken=a&x=1&idToken=b#id_token=c', ORIGIN))).toBe('/h?x=1');
});
