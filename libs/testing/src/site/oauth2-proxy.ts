import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../postgres';
import { CLIENT_ID, startIdentityProvider } from './identity-provider';

const folders = [...(process.env['PATH'] ?? '').split(delimiter), '/usr/sbin'];

export const HAS_OAUTH2_PROXY = ['oauth2-proxy', 'nginx'].every((program) =>
  folders.some((folder) => existsSync(join(folder, program))),
);

/** The real oauth2-proxy for a site, with the settings that the nginx example asks for. */
export async function startOauth2Proxy(origin: string, claims = {}) {
  const [provider, port] = [await startIdentityProvider(claims), await freePort()];
  const asked = [
    ...readFileSync('deploy/nginx.conf', 'utf8').matchAll(/^# +(\w+) = "?([^"\n]+)/gm),
  ];
  const settings = {
    ...Object.fromEntries(
      asked.map(([, name, value]) => [name, value!.replace('https://YOUR-HOST', origin)]),
    ),
    http_address: `127.0.0.1:${port}`,
    provider: 'oidc',
    oidc_issuer_url: provider.url,
    client_id: CLIENT_ID,
    client_secret: 'secret',
    cookie_secret: randomBytes(16).toString('hex'),
    cookie_secure: false,
    email_domain: '*',
  };
  const flags = Object.entries(settings).map(
    ([name, value]) => `--${name.replaceAll('_', '-')}=${value}`,
  );
  const proxy = spawn('oauth2-proxy', flags, { stdio: ['ignore', 'ignore', 'inherit'] });
  while (!(await fetch(`http://127.0.0.1:${port}/ping`).catch(() => undefined))) {
    if (proxy.exitCode !== null) throw new Error('oauth2-proxy did not start.');
    await setTimeout(50);
  }
  return {
    port,
    stop() {
      proxy.kill();
      provider.stop();
    },
  };
}
