import { ADMIN_TOKEN, knownSubmission, problem } from '@breakroom/testing/api';
import { SIGN_ON, startServer } from '../../test/server';

const ROUTES = [
  'GET /admin',
  'GET /export',
  'POST /import',
  'DELETE /scores/a1',
  'DELETE /scores?name=Ada',
];

it.each([
  ['missing', ADMIN_TOKEN, {}],
  ['wrong', ADMIN_TOKEN, { Authorization: 'Bearer wrong', 'X-Admin-Token': `${ADMIN_TOKEN}x` }],
  ['unset', '', { Authorization: 'Bearer ', 'X-Admin-Token': '' }],
])('refuses every admin route when the token is %s', async (_, token, headers) => {
  const server = await startServer({ adminToken: token });
  for (const [method, path] of ROUTES.map((route) => route.split(' '))) {
    expect(await server.request(`/api/v1${path}`, { method, headers })).toMatchObject(
      problem(401, 'X-Admin-Token'),
    );
  }
});

it('takes the token in its own header when a proxy has taken Authorization', async () => {
  const headers = { Authorization: 'Bearer of-the-proxy', 'X-Admin-Token': ADMIN_TOKEN };
  expect((await (await startServer()).request('/api/v1/admin', { headers })).status).toBe(204);
});

it('lets --admins in without the token, unless a browser says that another origin is asking', async () => {
  const other = 'https://portal.example.com';
  const server = await startServer({ ...SIGN_ON, admins: ['boss', 'deputy'] });
  const cases: [Record<string, string>, number][] = [
    [{ 'X-User': 'deputy' }, 204],
    [{ 'X-User': 'boss', Origin: server.url }, 204],
    [
      {
        'X-User': 'boss',
        'Sec-Fetch-Site': 'same-origin',
        Origin: 'https://as-the-proxy-is-known',
      },
      204,
    ],
    [{ 'X-User': 'boss', Origin: other }, 403],
    [{ 'X-User': 'boss', Origin: 'null' }, 403],
    [{ 'X-User': 'boss', 'Sec-Fetch-Site': 'same-site' }, 403],
    [{ 'X-User': 'boss', Origin: other, 'X-Admin-Token': ADMIN_TOKEN }, 204],
    [{ 'X-User': 'staff' }, 401],
    [{}, 401],
  ];
  for (const [headers, status] of cases) {
    const reply = await server.request('/api/v1/scores?name=x', { method: 'DELETE', headers });
    expect([headers, reply.status]).toEqual([headers, status]);
  }
  const { events } = (await server.admin('GET', '/admin/audit')).body;
  expect(events.map(({ who }: { who: string }) => who)).toEqual(['boss', 'boss', 'boss', 'deputy']);
});

it('holds answers back after five wrong tokens, and still lets the right one in', async () => {
  const server = await startServer({ ...SIGN_ON, admins: ['boss'] });
  const order: string[] = [];
  const ask = async (label: string, headers: Record<string, string>) => {
    const { status } = await server.request('/api/v1/admin', { headers });
    order.push(`${label} ${status}`);
  };
  for (let guess = 0; guess < 5; guess++) await ask('early', { 'X-Admin-Token': `guess ${guess}` });

  const held = ask('guess', { 'X-Admin-Token': 'one more' });
  // Sent after the guess, one after another, and all answered before it.
  for (let count = 0; count < 3; count++) await ask('signed in', { 'X-User': 'boss' });
  await held;
  await ask('token', { 'X-Admin-Token': ADMIN_TOKEN });
  expect(order.slice(5)).toEqual([...Array(3).fill('signed in 204'), 'guess 401', 'token 204']);
});

it('checks guesses that come side by side in turn, and refuses those that would wait long', async () => {
  const server = await startServer();
  const statuses: number[] = [];
  const guesses = Array.from({ length: 300 }, async (_, guess) => {
    const { status } = await server.request('/api/v1/admin', {
      headers: { 'X-Admin-Token': `guess ${guess}` },
    });
    statuses.push(status);
  });
  await Promise.all(guesses);
  expect(statuses.filter((status) => status === 429).length).toBeGreaterThan(250);
  expect([...new Set(statuses)].sort()).toEqual([401, 429]);
  expect(statuses.at(-1)).toBe(401);
});

it('refuses an unknown parameter on every admin route, and changes nothing', async () => {
  const server = await startServer();
  const { id } = (await server.submit(knownSubmission(0))).body;
  const { paths } = (await server.request('/api/v1/openapi.json')).body;
  const routes = Object.entries<Record<string, { security?: object }>>(paths).flatMap(
    ([path, methods]) =>
      Object.entries(methods).flatMap(([method, { security }]) =>
        security ? [[method.toUpperCase(), path]] : [],
      ),
  );
  expect(routes.length).toBeGreaterThan(10);
  for (const [method, path] of routes) {
    const address = `${path!.replace('/api/v1', '').replace('{id}', id)}?Player=Ann`;
    expect([path, await server.admin(method!, address)]).toMatchObject([
      path,
      problem(400, '"Player" is not a parameter'),
    ]);
  }
  expect((await server.scores()).entries).toHaveLength(1);
});
