import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { serve } from './serve';

export const CLIENT_ID = 'breakroom';

const encode = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** Just enough OpenID Connect to sign in one person, whose many groups make a large token. `claims` may change. */
export async function startIdentityProvider(claims: object) {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const issuer = () => `http://127.0.0.1:${server.port}`;

  function idToken() {
    const now = Math.floor(Date.now() / 1000);
    const signed = `${encode({ alg: 'RS256', kid: 'only' })}.${encode({
      iss: issuer(),
      aud: CLIENT_ID,
      iat: now,
      exp: now + 3600,
      sub: 'gildong',
      email: 'gildong@example.com',
      email_verified: true,
      preferred_username: '홍길동',
      groups: Array.from({ length: 100 }, () => randomUUID()),
      ...claims,
    })}`;
    return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
  }

  const answers: Record<string, () => object> = {
    '/.well-known/openid-configuration': () => ({
      issuer: issuer(),
      authorization_endpoint: `${issuer()}/authorize`,
      token_endpoint: `${issuer()}/token`,
      jwks_uri: `${issuer()}/keys`,
      id_token_signing_alg_values_supported: ['RS256'],
    }),
    '/keys': () => ({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'only' }] }),
    '/token': () => ({
      access_token: randomUUID(),
      token_type: 'Bearer',
      expires_in: 3600,
      id_token: idToken(),
    }),
  };

  const server = await serve((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, issuer());
    // With this cookie it shows a form first, which loses an address's fragment.
    if (
      pathname === '/authorize' &&
      request.method === 'GET' &&
      request.headers.cookie?.includes('form=1')
    ) {
      response.setHeader('Content-Type', 'text/html');
      response.end(`<form method="post" action="${request.url}"><button>Sign in</button></form>`);
    } else if (pathname === '/authorize') {
      const back = new URLSearchParams({ code: 'granted', state: searchParams.get('state')! });
      // As Entra and Google do.
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.writeHead(302, { Location: `${searchParams.get('redirect_uri')}?${back}` }).end();
    } else {
      response.setHeader('Content-Type', 'application/json');
      response.end(JSON.stringify(answers[pathname]?.() ?? {}));
    }
  });
  return { url: issuer(), stop: server.stop };
}
