import { apiClient, problem, type ApiClient } from '@breakroom/testing/api';
import { startBreakroom, type Breakroom } from '@breakroom/testing/site';
import { readdirSync } from 'node:fs';

let site: Breakroom;
let server: ApiClient;
let script: string;
afterAll(() => site.dispose());
beforeAll(async () => {
  site = await startBreakroom();
  server = apiClient(site.url.slice(0, -1));
  script = `/${/main-\w+\.js/.exec((await server.request('/')).body)![0]}`;
});

it.each([
  '/',
  '/?lang=ko',
  '/2048',
  '/2048/',
  '/2048?theme=dark&x=a.b',
  '/2048/scores',
  '/2048/daily',
  '/2048-3x3/daily',
  '/2048-5x5',
  '/replay/a1',
  '/replay/a1.',
  '/2048/daily).',
  '/admin',
])('serves the page %s, to be revalidated', async (path) => {
  const { status, headers, body } = await server.request(path);
  expect(status).toBe(200);
  expect(body).toContain('<br-root>');
  expect(headers.get('Content-Type')).toMatch(/^text\/html/);
  expect(headers.get('Cache-Control')).toBe('no-cache');
});

it.each([
  ['gzip, deflate, br', 'br'],
  ['gzip, deflate', 'gzip'],
  ['identity', null],
])('serves a hashed file to a browser that accepts %s, for a year', async (accepted, encoding) => {
  const { headers, body } = await server.request(script, {
    headers: { 'Accept-Encoding': accepted },
  });
  expect(body).toContain('br-root');
  expect(headers.get('Content-Encoding')).toBe(encoding);
  expect(headers.get('Content-Type')).toContain('javascript');
  expect(headers.get('Cache-Control')).toBe('public, max-age=31536000, immutable');
  expect(headers.get('Vary')).toBe('Accept-Encoding');
});

it('caches every hashed script and style sheet for a year, and nothing else', async () => {
  const names = readdirSync('dist/portal', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(css|html|js|svg)$/.test(name),
  );
  for (const name of names) {
    const { headers } = await server.request(`/${name}`);
    expect([name, headers.get('Cache-Control')!.includes('immutable')]).toEqual([
      name,
      /\.(css|js)$/.test(name) && !/^(api-docs|\w+-worker|theme)/.test(name),
    ]);
  }
});

it("names a page's own scripts in its HTML, and no other game's", async () => {
  const scriptsOf = async (path: string) => {
    const names: string[] = (await server.request(path)).body.match(/chunk-[\w-]+\.js/g);
    const scripts = await Promise.all(names.map((name) => server.request(`/${name}`)));
    return scripts.map(({ body }) => body).join();
  };
  expect(await scriptsOf('/2048-3x3')).toContain('br-2048-page');
  expect(await scriptsOf('/brick-breaker')).not.toContain('br-2048-page');
  expect(await scriptsOf('/brick-breaker')).not.toContain('br-brick-rush-page');
  expect(await scriptsOf('/brick-rush/daily')).toContain('br-brick-rush-page');
  expect(await scriptsOf('/finger-wag-journey')).toContain('br-journey-page');
  expect(await scriptsOf('/brick-rush/editor')).toContain('br-editor-page');
  expect(await scriptsOf('/2048/scores')).toContain('br-board-page');
});

it('has a file with no hash revalidated', async () => {
  expect((await server.request('/favicon.svg')).headers.get('Cache-Control')).toBe('no-cache');
});

it.each([
  '/chunk-GONE0000.js',
  '/2048/main.js',
  '/art/none.svg',
  '/api',
  '/api/v1/none',
  '/api/v2/games',
  '/..%2fapi%2fmain.js',
])('answers %s with a 404, never the index page', async (path) => {
  expect(await server.request(path)).toMatchObject(problem(404, 'Cannot GET'));
  const { status, body } = await server.request(path, { headers: { Accept: 'text/html' } });
  expect(status).toBe(404);
  expect(JSON.stringify(body)).not.toContain('br-root');
});

it.each(['/nope', '/art', '/2048/nope', '/replay'])(
  'answers a browser at %s with a 404 that leads to the lobby',
  async (path) => {
    const { status, body } = await server.request(path, { headers: { Accept: 'text/html' } });
    expect(status).toBe(404);
    expect(body).toContain('<a href="./">');
    expect(body).not.toContain('<br-root>');
  },
);

it('does not answer a POST with a page', async () => {
  expect(await server.request('/2048', { method: 'POST' })).toMatchObject(
    problem(404, 'Cannot POST'),
  );
});

it.each([
  [412, { 'If-Match': '"other"' }],
  [416, { Range: 'bytes=99999999-' }],
])(
  'answers %s for a file with a problem that is not marked as compressed',
  async (status, headers) => {
    const reply = await server.request(script, {
      headers: { ...headers, 'Accept-Encoding': 'br' },
    });
    expect([reply.body.status, reply.headers.get('Content-Encoding')]).toEqual([status, null]);
  },
);
