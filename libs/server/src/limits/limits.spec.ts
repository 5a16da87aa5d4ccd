import { paddedRun, play2048 } from '@breakroom/testing';
import { knownSubmission, problem } from '@breakroom/testing/api';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { setClock, startAt, startServer, type Server } from '../../test/server';

const MEGABYTE = 2 ** 20;
const postPacked = (server: Server, encoding: string, body: Buffer) =>
  server.post(body, 'application/json', '2048', { 'Content-Encoding': encoding });

/** Sends all of a body but its last byte, and gives the answer that comes all the same. */
async function stall(server: Server, bytes: number, headers = {}) {
  const sending = request(`${server.url}/api/v1/games/2048/scores`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'Content-Length': bytes, ...headers },
  });
  sending.write(Buffer.alloc(bytes - 1, ' '));
  const [response] = (await once(sending, 'response')) as [IncomingMessage];
  sending.on('error', () => undefined).destroy();
  return response;
}

it('holds only so many stalled uploads, and for only so long, while short runs pass', async () => {
  const server = await startServer();
  const stalled = Array.from({ length: 24 }, () => stall(server, 4 * MEGABYTE));
  const brotli = Array.from({ length: 6 }, () => stall(server, 2, { 'Content-Encoding': 'br' }));
  const first = await Promise.race(stalled);
  expect(first).toMatchObject({ statusCode: 503, headers: { 'retry-after': '10' } });
  expect((await server.submit(knownSubmission(0))).status).toBe(201);

  const statuses = (await Promise.all(stalled)).map(({ statusCode }) => statusCode);
  expect(new Set(statuses)).toEqual(new Set([408, 503]));
  expect(statuses.filter((status) => status === 408).length).toBeLessThanOrEqual(9);
  expect((await Promise.all(brotli)).filter(({ statusCode }) => statusCode === 503)).toHaveLength(
    2,
  );
  expect((await server.post(JSON.stringify(knownSubmission(1)).padEnd(4 * MEGABYTE))).status).toBe(
    201,
  );
  expect(server.errors).toEqual([]);
});

it.each([
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['br', brotliCompressSync],
])('unpacks %s, but not past the limits', async (encoding, pack) => {
  const server = await startServer();
  const post = (text: string) => postPacked(server, encoding, pack(text));

  expect((await post(JSON.stringify(knownSubmission(0)))).status).toBe(201);
  expect(await post(' '.repeat(4 * MEGABYTE + 1))).toMatchObject(problem(413, '4 MB'));
  expect(await post('['.repeat(MEGABYTE) + ']'.repeat(MEGABYTE))).toMatchObject(
    problem(400, 'commas and brackets'),
  );
  expect(await postPacked(server, encoding, Buffer.from('not packed'))).toMatchObject(
    problem(400, 'cannot be read'),
  );
});

it('limits bad requests, and goes on taking good ones from the same address', async () => {
  const server = await startServer({ rateLimit: 2 });
  const statuses = [];
  for (let count = 0; count < 6; count++) statuses.push((await server.post('{')).status);

  expect(statuses).toEqual([400, 400, 400, 400, 429, 429]);
  const packed = await postPacked(server, 'gzip', gzipSync('[]'));
  expect(packed).toMatchObject(problem(429, 'bad requests'));
  expect(Number(packed.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect((await server.submit(knownSubmission(0))).status).toBe(201);
});

it('repeats no more than an excerpt of a bad value', async () => {
  const server = await startServer();
  const long = 'x'.repeat(MEGABYTE);
  const entry = { game: '2048', name: 'Ada', score: 1 };
  const spoil = (valid: object, others: string[]) =>
    [...Object.keys(valid), ...others].map((field) => ({ ...valid, [field]: long }));
  const imports = [
    ...spoil(entry, ['id', 'day', 'date', 'seed', 'player', 'replay']).map((bad) =>
      JSON.stringify({ version: 1, scores: [bad] }),
    ),
    JSON.stringify({ version: 1, scores: [{ game: long, name: long }] }),
    `{"${long}": 1, "${long}": 2}`,
    `["a" "${long}"]`,
  ];
  const replies = await Promise.all([
    ...spoil(knownSubmission(0), ['day']).map(server.submit),
    ...imports.map((body) => server.admin('POST', '/import', body)),
  ]);

  expect(replies.filter(({ status, body }) => status !== 400 || body.detail.length > 400)).toEqual(
    [],
  );
});

it('gives each player a daily allowance of bytes, which only stored runs spend', async () => {
  const server = await startAt('2030-01-31T23:00:00+09:00', { rateLimit: 30 });
  const post = (seed: number, change = {}) =>
    server.submitTo('brick-breaker', { ...paddedRun(seed, 2.4), ...change });
  const statuses = [];
  for (const seed of [0, 0, 1, 2, 3, 4]) statuses.push((await post(seed)).status);
  statuses.push((await post(5, { score: 1 })).status, (await post(5)).status);
  expect(statuses).toEqual([201, 200, 201, 201, 201, 201, 422, 201]);

  const refusal = await post(6);
  expect(refusal).toMatchObject(problem(429, 'daily allowance'));
  expect(refusal.headers.get('Retry-After')).toBe('3600');
  expect((await server.submit({ name: 'Ada', ...play2048(0, 20) })).status).toBe(201);
  expect((await post(6, { name: 'Grace' })).status).toBe(201);
  setClock('2030-02-01T00:00:00+09:00');
  expect((await post(7)).status).toBe(201);
});
