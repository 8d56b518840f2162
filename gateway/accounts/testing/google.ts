import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { standIn } from '../../testing/operators';

export const CLIENT_ID = 'client-1.apps.example';
let keyPair;

/** Google on loopback: its keys, and a sign-in page that comes straight back as `google.person`, or refused. */
export async function googleStandIn() {
  const { publicKey, privateKey } = await (keyPair ??= generateKeyPair('RS256'));
  const keys = [{ ...(await exportJWK(publicKey)), kid: 'one', alg: 'RS256' }];

  function tokenFor(sub, claims = {}, key = privateKey) {
    const iat = Math.floor(Date.now() / 1000);
    const usual = { iss: 'https://accounts.google.com', aud: CLIENT_ID, iat, exp: iat + 3600 };
    return new SignJWT({ ...usual, sub, name: sub, email: `${sub}@example.org`, email_verified: true, ...claims })
      .setProtectedHeader({ alg: 'RS256', kid: 'one' })
      .sign(key);
  }

  const server = await standIn(async ({ url }, response) => {
    if (url === '/keys') return google.isDown ? 503 : JSON.stringify({ keys });
    const query = new URL(url, server.url).searchParams;
    if (query.get('client_id') !== CLIENT_ID || query.get('response_type') !== 'id_token') return 400;
    const token = google.person && (await tokenFor(google.person, { nonce: query.get('nonce') }));
    const answer = token ? `id_token=${token}` : 'error=access_denied';
    response.writeHead(302, { location: `${query.get('redirect_uri')}#${answer}` }).end();
  });
  const env = {
    YALLEGA_GOOGLE_CLIENT_ID: CLIENT_ID,
    YALLEGA_GOOGLE_SIGN_IN_URL: `${server.url}/auth`,
    YALLEGA_GOOGLE_KEYS_URL: `${server.url}/keys`,
  };
  const google = { ...server, env, tokenFor, person: 'rider', isDown: false };
  return google;
}
