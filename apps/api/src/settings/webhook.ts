import type { ServerOptions } from '@breakroom/server';

type Secrets = Pick<ServerOptions, 'webhookUrl' | 'webhookSecret'>;

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];
/** Standard Webhooks asks for 24 bytes or more. */
const SECRET = /^(whsec_)?[A-Za-z\d+/]{32,}={0,2}$/;

/** These have no flags, which would show in the process list, and no message repeats them. */
export function readWebhook(publicUrl: string | undefined): Secrets {
  const [url, secret] = ['BREAKROOM_WEBHOOK_URL', 'BREAKROOM_WEBHOOK_SECRET'].map((name) =>
    process.env[name]?.trim(),
  );
  if (!url) return {};
  for (const name of ['BREAKROOM_WEBHOOK_URL', ...PROXY_VARIABLES]) {
    const address = process.env[name]?.trim();
    if (address && !(/^https?:\/\//i.test(address) && URL.canParse(address)))
      throw new Error(`${name} must be an address that begins with https:// or http://.`);
    if (address && name !== 'BREAKROOM_WEBHOOK_URL' && /%(?![\da-f]{2})/i.test(address))
      throw new Error(`${name} must have %25 for a % in its user name or password.`);
  }
  if (new URL(url).username)
    throw new Error('BREAKROOM_WEBHOOK_URL must not hold a user name or a password.');
  if (!publicUrl)
    throw new Error('BREAKROOM_WEBHOOK_URL needs --public-url, for the links in its posts.');
  if (secret && !SECRET.test(secret))
    throw new Error(
      'BREAKROOM_WEBHOOK_SECRET must be 24 bytes or more in base64, with or without whsec_.',
    );
  return { webhookUrl: url, webhookSecret: secret };
}
