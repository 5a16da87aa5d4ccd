import { RUNS_2048 } from '@breakroom/testing';
import {
  NOW,
  dailyRun,
  giveSeed,
  knownSubmission,
  postAs,
  problem,
  read,
} from '@breakroom/testing/api';
import { SIGN_ON, setClock, startAt, startServer, type Server } from '../../test/server';

const PLAYERS = ['Ada', 'Grace', '홍길동'];
const submissions = RUNS_2048.slice(0, 12).map((_, index) =>
  knownSubmission(index, PLAYERS[index % 3]),
);
const ranked = submissions
  .toSorted((a, b) => b.score - a.score)
  .map(({ name, score }, index) => ({ rank: index + 1, name, score }));

let server: Server;
beforeAll(async () => {
  server = await startServer();
  await Promise.all(submissions.map(server.submit));
});

it('lists the top 10, and the rest behind its cursor', async () => {
  const first = await server.scores();
  expect(first.entries).toMatchObject(ranked.slice(0, 10));
  expect(await server.scores(`cursor=${first.next}`)).toMatchObject({
    entries: ranked.slice(10),
    next: null,
  });
});

it.each([
  [1, 0, 6],
  [6, 0, 11],
  [12, 6, 12],
])('lists five on each side of rank %i', async (rank, from, to) => {
  const { id } = (await server.scores('limit=12')).entries[rank - 1];
  expect((await server.request(`/api/v1/scores/${id}/around`)).body).toMatchObject({
    entries: ranked.slice(from, to),
  });
});

it('has no next page when the limit is met exactly', async () => {
  expect(await server.scores('limit=12')).toMatchObject({ entries: ranked, next: null });
});

it("lists one player's entries with their ranks on the whole board", async () => {
  expect((await server.scores('name=GRACE')).entries).toMatchObject(
    ranked.filter(({ name }) => name === 'Grace'),
  );
});

it("lists each player's best", async () => {
  expect((await server.scores('distinct=true')).entries).toMatchObject([
    { rank: 1, name: 'Grace', score: 6996 },
    { rank: 2, name: '홍길동', score: 5460 },
    { rank: 3, name: 'Ada', score: 4004 },
  ]);
});

it.each([
  ['limit=0', '"limit" must be a whole number from 1 to 100'],
  ['limit=101', '"limit"'],
  ['limit=1.5', '"limit"'],
  ['limit=1&limit=2', '"limit"'],
  [`limit=${'9'.repeat(400)}`, '"limit"'],
  ['cursor=nonsense', '"cursor"'],
  ['distinct=maybe', '"distinct" must be true or false'],
  ['name=', '"name"'],
  ['day=tomorrow', '"day" must be a date'],
])('refuses ?%s', async (query, detail) => {
  expect(await server.request(`/api/v1/games/2048/scores?${query}`)).toMatchObject(
    problem(400, detail),
  );
});

it.each([
  ['/api/v1/games/chess/scores', 404, '"game"'],
  ['/api/v1/games/constructor/scores', 404, '"game"'],
  ['/api/v1/scores/none', 404, '"id" matches no entry'],
  ['/api/v1/scores/none/replay', 404, '"id" matches no entry'],
  ['/api/v1/scores/%ff', 400, 'decode'],
])('answers %s with %i', async (path, status, detail) => {
  expect(await server.request(path)).toMatchObject(problem(status, detail));
});

it('keeps no answer past midnight, or for another caller', async () => {
  const site = await startAt(NOW, SIGN_ON);
  await giveSeed(site);
  await postAs(site, 'ada', 'Ada', dailyRun(20));
  const countOf = async (query: string, user: string) =>
    (await read(site, `games/2048-3x3/scores?day=today${query}`, { 'X-User': user })).entries
      .length;
  const counts = [
    await countOf('&mine=true', 'ada'),
    await countOf('&mine=true', 'bo'),
    await countOf('', 'bo'),
    await countOf('', 'bo'),
  ];
  setClock('2030-03-06T00:00+09:00');
  expect([...counts, await countOf('', 'bo')]).toEqual([1, 0, 1, 1, 0]);
});

it('answers 304 until the board changes', async () => {
  const other = await startServer();
  const path = '/api/v1/games/2048/scores';
  const empty = await other.request(path);
  // Without its own Cache-Control, fetch adds one that asks for a full answer.
  const headers = { 'If-None-Match': empty.headers.get('ETag')!, 'Cache-Control': 'max-age=0' };

  expect(empty.body).toEqual({ entries: [], next: null });
  expect((await other.request(path, { headers })).status).toBe(304);
  await other.submit(knownSubmission(0));
  expect((await other.request(path, { headers })).status).toBe(200);
});
