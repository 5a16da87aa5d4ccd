import {
  ADMIN_TOKEN,
  NOW,
  STORES,
  knownSubmission,
  newFolder,
  postAs,
  problem,
  read,
} from '@breakroom/testing/api';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { SIGN_ON, flagsFor, startAt, startServer, startWith } from './command';

it.each([
  ['/portal/arcade/', '/portal/arcade/'],
  ['games', '/games/'],
  ['/휴게실/$1', '/%ED%9C%B4%EA%B2%8C%EC%8B%A4/$1/'],
])('lives under --base-path %s, and nowhere else', async (given, path) => {
  const server = await startWith(['--base-path', given]);
  const { origin } = new URL(server.url);
  const { body: index } = await server.request('/2048/scores');

  expect(`${server.url}/`).toBe(origin + path);
  expect(index).toContain(`<base href="${path}"`);
  expect(Object.values((await server.request('/ngsw.json')).body.hashTable)).toContain(
    hash('sha1', (await server.request('/index.html')).body),
  );
  expect((await server.request('/api/docs')).body).toContain(`<base href="${path}"`);
  expect((await server.request('/api/v1/openapi.json')).body.servers).toEqual([
    { url: `${path}api/v1` },
  ]);
  expect((await server.submit(knownSubmission(0))).status).toBe(201);
  expect((await server.request('/readyz')).status).toBe(200);
  expect((await server.request('?embed', { redirect: 'manual' })).headers.get('Location')).toBe(
    `${path}?embed`,
  );
  for (const outside of ['/', '/2048', '/healthz', '/api/v1/games', `${path.slice(0, -1)}x/`]) {
    expect((await fetch(origin + outside)).status).toBe(404);
  }
});

it.each([
  [[], "'self'", 'SAMEORIGIN'],
  [['--frame-ancestors', 'self, https://*.example.com'], "'self' https://*.example.com", null],
])('with %j, lets %s frame it and runs only its own scripts', async (flags, ancestors, older) => {
  const { headers } = await (await startWith(flags)).request('/');
  const policy = headers.get('Content-Security-Policy')!;

  expect(policy.split(';')).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^script-src 'self' 'sha256-[\w+/]+='$/),
      `frame-ancestors ${ancestors}`,
    ]),
  );
  expect(policy).not.toMatch(/eval|upgrade/);
  expect(headers.get('X-Frame-Options')).toBe(older);
  expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
  expect(headers.get('X-Powered-By')).toBeNull();
});

it("suits Azure's sign-in and Google's load balancer", async () => {
  const { headers } = await (await startWith([])).request('/');
  expect(headers.get('Referrer-Policy')).toBe('same-origin');
  expect(headers.get('Keep-Alive')).toBe('timeout=620');
});

it.each(STORES)(
  "where SQLite's driver has no build, the %s store says so or starts",
  async (store) => {
    const preload = join(newFolder(), 'no-build.cjs');
    writeFileSync(
      preload,
      `const open = process.dlopen;
    process.dlopen = (module, path) => {
      if (path.includes('sqlite')) throw new Error('Error loading shared library');
      return open(module, path);
    };`,
    );
    const outcome = await startWith(await flagsFor(store), {
      env: { NODE_OPTIONS: `-r ${preload}` },
    }).then(async (server) => String((await server.submit(knownSubmission(0))).status), String);
    expect(outcome).toMatch(
      store === 'file' ? /error: Cannot use .*does not load.*--database-url\.\n$/ : '201',
    );
  },
);

it('lets only the listed origins call the API, with credentials', async () => {
  const server = await startWith(['--cors-origins', 'https://a.example/,https://b.example']);
  const ask = (Origin: string) =>
    server.request('/api/v1/games/2048/scores', {
      method: 'OPTIONS',
      headers: { Origin, 'Access-Control-Request-Method': 'POST' },
    });

  expect(Object.fromEntries((await ask('https://a.example')).headers)).toMatchObject({
    'access-control-allow-origin': 'https://a.example',
    'access-control-allow-credentials': 'true',
  });
  expect((await ask('https://c.example')).headers.get('Access-Control-Allow-Origin')).toBeNull();
});

it('logs JSON with request ids, and no token or query', async () => {
  const server = await startWith([]);
  const { headers } = await server.admin('GET', `/export?name=${ADMIN_TOKEN}`);
  await server.request('/api/v1/scores/none', { headers: { 'X-Request-Id': 'from-proxy' } });
  await server.stop();

  expect(server.log().slice(1)).toMatchObject([
    { level: 'info', requestId: headers.get('X-Request-Id'), path: '/api/v1/export', status: 200 },
    { requestId: 'from-proxy', method: 'GET', status: 404, ms: expect.any(Number) },
  ]);
  expect(server.output.stdout + server.output.stderr).not.toContain(ADMIN_TOKEN);
});

it('logs a submission that was given up as 499', async () => {
  const server = await startWith([]);
  const headers = { 'Content-Type': 'application/json', Expect: '100-continue' };
  const sending = request(`${server.url}/api/v1/games/2048/scores`, { method: 'POST', headers });
  await once(sending, 'continue');
  await once(sending.destroy(), 'error');
  await server.request('/healthz');
  await server.stop();
  expect(server.log().slice(1)).toMatchObject([{ method: 'POST', status: 499 }]);
});

it('counts requests for Prometheus by route and status', async () => {
  const server = await startWith([]);
  await server.submit(knownSubmission(0));
  expect(await server.request('/api/v1/scores/private')).toMatchObject(problem(404, '"id"'));
  const { body } = await server.request('/metrics');

  expect(body).toContain('_count{method="POST",route="/api/v1/games/:game/scores",status="201"} 1');
  expect(body).toContain('process_resident_memory_bytes');
  expect(body).not.toContain('private');
});

it('answers a health check', async () => {
  const server = await startServer();
  expect(await server.request('/healthz')).toMatchObject({ status: 200, body: { status: 'ok' } });
});

it('passes --time-zone, --admins and --team-header on, and logs an audit event at any level', async () => {
  const server = await startAt(NOW, [
    ...SIGN_ON,
    '--admins',
    'boss, deputy',
    '--log-level',
    'error',
    '--cors-origins',
    'https://a.example',
  ]);
  expect(server.output.stdout).toContain('Asia/Seoul');
  expect((await read(server, 'games/2048/daily')).endsAt).toBe('2030-03-05T15:00:00.000Z');
  expect((await postAs(server, 'ada', 'Ada', knownSubmission(0), '개발')).body.team).toBe('개발');
  const remove = (headers: Record<string, string>) =>
    server.request('/api/v1/scores?name=Ada', { method: 'DELETE', headers });
  expect((await remove({ 'X-User': 'deputy', Origin: 'https://a.example' })).status).toBe(403);
  expect((await remove({ 'X-User': 'deputy' })).status).toBe(204);
  await server.stop();
  expect(server.log().slice(1)).toMatchObject([
    { audit: true, who: 'deputy', what: 'remove', count: 1 },
  ]);
});

it("logs no player's key, even at the debug level", async () => {
  const server = await startWith(['--log-level', 'debug']);
  const [key, next] = ['K'.repeat(20), 'N'.repeat(20)];
  const put = (path: string, body: object) =>
    server.request(`/api/v1/${path}`, {
      method: 'PUT',
      headers: { 'Content-Type': 'application/json', 'X-Player-Key': key },
      body: JSON.stringify(body),
    });
  await put('me', { name: 'Min' });
  await put('me/key', { key: next });
  await server.request('/api/v1/me/key', { headers: { Cookie: `breakroom_key=${next}` } });
  await server.stop();

  expect(server.log().filter(({ path }) => path === '/api/v1/me/key')).toHaveLength(2);
  expect(server.output.stdout + server.output.stderr).not.toMatch(/KKKK|NNNN/);
});

it("leads a stage's link with an escaped # to the stage, and keeps stages out of the log", async () => {
  const server = await startWith([]);
  const open = (path: string) =>
    fetch(server.url + path, { redirect: 'manual', headers: { Accept: 'text/html' } });
  const escaped = await open('/brick-rush/editor%231.secret.7');
  const wrong = await open('/brick-rush/edit%231.secret.7');
  const whole = await open('/brick-rush/editor?stage=1.secret.7');
  const withParticle = await open('/cups에서');
  await server.stop();

  expect(escaped.headers.get('Location')).toBe('editor#1.secret.7');
  expect([wrong.status, whole.status, withParticle.status]).toEqual([404, 200, 200]);
  expect(wrong.headers.get('Content-Type')).toContain('text/html');
  expect(server.output.stdout).toContain('/brick-rush/edit');
  expect(server.output.stdout).not.toContain('secret');
});
