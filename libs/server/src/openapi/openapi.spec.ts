import * as z from 'zod';
import { ADMIN_TOKEN } from '@breakroom/testing/api';
import { startServer, type Server } from '../../test/server';

let server: Server;
let document: Awaited<ReturnType<Server['request']>>['body'];
beforeAll(async () => {
  server = await startServer();
  document = (await server.request('/api/v1/openapi.json')).body;
});

/** Calls a route, and checks the answer against the schema that the document gives for it. */
async function call(method: string, path: string, id = '') {
  const { requestBody, responses, security } = document.paths[path][method];
  const [example] = Object.values<{ value: object }>(
    requestBody?.content['application/json'].examples ?? {},
  );
  const query = security
    ? ''
    : path.endsWith('own-entry')
      ? `?seed=${'0'.repeat(32)}`
      : '?name=Ada';
  const address = path.replace('{game}', '2048').replace('{id}', id).replace('{name}', 'best');
  const { status, body } = await server.request(`/api/v1${address}${query}`, {
    method: method.toUpperCase(),
    headers: {
      'Content-Type': 'application/json',
      'X-Admin-Token': ADMIN_TOKEN,
      'X-Player-Key': 'A'.repeat(20),
    },
    body: example && JSON.stringify(example.value),
  });
  const name = responses[status].content['application/json'].schema.$ref.split('/').at(-1);
  expect(z.fromJSONSchema(document.components.schemas[name]).parse(body)).toEqual(body);
  return body;
}

it('is OpenAPI 3.1, with paths relative to its server', () => {
  expect(document).toMatchObject({ openapi: '3.1.0', servers: [{ url: '/api/v1' }] });
  expect(document.paths['/games/{game}/scores'].get.parameters).toMatchObject([
    { name: 'game', in: 'path' },
    { name: 'limit', schema: { type: 'integer', minimum: 1, maximum: 100 } },
    { name: 'cursor' },
    { name: 'day' },
    { name: 'name' },
    { name: 'mine', schema: { type: 'boolean' } },
    { name: 'team' },
    { name: 'distinct', schema: { type: 'boolean' } },
  ]);
  expect(document.components.schemas.GameId.enum).toContain('2048-3x3');
  expect(server.warnings).toEqual([]);
});

it('has examples that work, and describes every answer truly', async () => {
  expect(await call('post', '/import')).toEqual({ imported: 1, skipped: 0 });
  await call('put', '/me');
  await call('put', '/me/saves/{name}');
  const { id, playerId } = await call('post', '/games/{game}/scores');
  const reads = Object.keys(document.paths).filter(
    (path) => document.paths[path].get?.responses[200]?.content,
  );
  expect(reads).toHaveLength(24);
  const ids: Record<string, string> = {
    scores: id,
    players: playerId,
    cups: (await call('post', '/cups')).id,
    admin: (await call('get', '/admin/players')).players[0].id,
  };
  for (const path of reads) await call('get', path, ids[path.split('/')[1]!]);
  expect(await call('patch', '/admin/players/{id}', ids['admin'])).toMatchObject({ hidden: true });
});
