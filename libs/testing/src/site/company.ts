import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../postgres';
import { startBreakroom } from './breakroom';
import { serve } from './serve';

/** Signs everyone in as the same person, with a cookie. */
const signOn: RequestListener = (request, response) => {
  const { pathname } = new URL(request.url!, 'http://sign-on');
  const user = /user=(\w+)/.exec(request.headers.cookie ?? '')?.[1];
  if (pathname === '/oauth2/start') {
    response.writeHead(302, {
      'Set-Cookie': 'user=gildong; Path=/',
      Location: String(request.headers['x-auth-request-redirect']),
    });
  } else if (user) {
    const name = encodeURIComponent(user === 'gildong' ? '홍길동' : user);
    response.writeHead(204, {
      'X-Auth-Request-User': user,
      'X-Auth-Request-Preferred-Username': name,
    });
  } else {
    response.writeHead(401);
  }
  response.end();
};

/** A long page that frames the address in its query, or with `arcade` the shipped example for that origin. */
export const startHostPage = () =>
  serve((request, response) => {
    const {
      frame = '',
      sandbox,
      arcade,
    } = Object.fromEntries(new URL(request.url!, 'http://host').searchParams);
    response.setHeader('Content-Type', 'text/html');
    const example = readFileSync('deploy/portal-page.html', 'utf8');
    response.end(
      arcade
        ? example.replaceAll('https://arcade.example.com', arcade)
        : `<body style="height: 3000px"><iframe width="800" height="640" ${sandbox ? `sandbox="${sandbox}"` : ''} src="${encodeURI(frame)}"></iframe>`,
    );
  });

/** Breakroom behind real nginx, with the shipped example and the flags that its comment gives. */
export async function startCompany(
  startSignOn: (origin: string) => ReturnType<typeof serve> = () => serve(signOn),
  { flags = [] as string[], directives = '', env = {} } = {},
) {
  const example = readFileSync('deploy/nginx.conf', 'utf8');
  const breakroom = await startBreakroom(
    [
      ...example
        .slice(0, example.indexOf('upstream'))
        .match(/--[a-z-]+ \S+/g)!
        .flatMap((flag) => flag.split(' ')),
      ...flags,
    ],
    [],
    env,
  );
  const port = await freePort();
  const signOnService = await startSignOn(`http://127.0.0.1:${port}`);
  const site = example
    .replace(':3000', `:${new URL(breakroom.url).port}`)
    .replace(':4180', `:${signOnService.port}`)
    .replace('proxy_set_header', () => `${directives} proxy_set_header`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`);

  const folder = mkdtempSync(join(tmpdir(), 'breakroom-nginx-'));
  // Started as root, its workers run as another user.
  chmodSync(folder, 0o755);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${paths.join(' ')}\n${site} }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
    env: { PATH: `${process.env['PATH']}${delimiter}/usr/sbin` },
  });
  await once(nginx, 'spawn');

  const url = `http://127.0.0.1:${port}/portal/arcade/`;
  while (!(await fetch(`${url}healthz`, { redirect: 'manual' }).catch(() => undefined))) {
    if (nginx.exitCode !== null) throw new Error('nginx did not start.');
    await setTimeout(50);
  }
  return {
    url,
    breakroom,
    async dispose() {
      if (nginx.kill()) await once(nginx, 'exit');
      signOnService.stop();
      await breakroom.dispose();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
