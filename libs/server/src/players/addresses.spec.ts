import { digest } from '@breakroom/storage';
import { play2048 } from '@breakroom/testing';
import { STORES, newPlace } from '@breakroom/testing/api';
import { SIGN_ON, startAt, type Server } from '../../test/server';

const DAY = '2030-01-31';
const [UPPER, LOWER] = ['Mina.Park@corp.example', 'mina.park@corp.example'];
const FORMER_ID = digest(`player ${UPPER}`);
/** As release 2 exported someone whose header came in two spellings. */
const TWICE = [
  { id: 'a1', game: '2048', day: DAY, name: UPPER, player: UPPER, score: 8, date: `${DAY}T01:00Z` },
  { id: 'a2', game: '2048', day: DAY, name: LOWER, player: LOWER, score: 4, date: `${DAY}T02:00Z` },
  { id: 'a3', game: '2048', name: UPPER, player: UPPER, score: 12, date: `${DAY}T03:00Z` },
];

const importing = (server: Server, fields: object) =>
  server.admin('POST', '/import', JSON.stringify({ version: 1, scores: [], ...fields }));
const players = async (server: Server) =>
  (await server.admin('GET', '/admin/players')).body.players;

async function postDaily(server: Server, user: string, moves: number) {
  const { seed } = (await server.request('/api/v1/games/2048/daily')).body;
  return server.submitWith(
    { 'X-User': user },
    { name: 'Mina', day: DAY, ...play2048(seed, moves) },
  );
}

describe.each(STORES)('an address as the user header, on the %s store', (store) => {
  const start = async (settings = {}) =>
    startAt(`${DAY}T05:00Z`, { ...SIGN_ON, ...(await newPlace(store)), ...settings });

  it('is one player in any letter case', async () => {
    const server = await start({ admins: [LOWER] });
    const replies = await Promise.all([UPPER, LOWER].map((user) => postDaily(server, user, 20)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 201]);
    expect((await postDaily(server, UPPER.toUpperCase(), 60)).body.id).toBe(replies[0]!.body.id);
    expect(await players(server)).toMatchObject([{ entries: 1 }]);

    const ask = (path: string, user: string) =>
      server.request(`/api/v1/${path}`, {
        headers: { 'X-User': Buffer.from(user).toString('latin1') },
      });
    expect((await ask('me', UPPER)).body).toMatchObject({
      player: (await ask('me', LOWER)).body.player,
      formerPlayer: digest(`me ${UPPER}`),
    });
    expect((await ask('admin', UPPER)).status).toBe(204);
    expect((await ask('admin', LOWER.replace('k', '\u212a'))).status).toBe(401);
  });

  it('keeps apart headers that are no addresses', async () => {
    const server = await start();
    for (const user of ['aB1', 'Ab1']) expect((await postDaily(server, user, 20)).status).toBe(201);
  });

  it('loses nothing of someone who was stored twice, and shows no domain', async () => {
    const server = await start();
    expect((await importing(server, { scores: TWICE })).body).toEqual({ imported: 3, skipped: 0 });
    expect(await players(server)).toMatchObject([{ entries: 3, name: 'Mina.Park' }]);
    expect((await server.scores(`day=${DAY}`)).entries).toMatchObject([
      { name: 'Mina.Park' },
      { name: 'mina.park' },
    ]);
    expect((await server.scores('name=mina.park')).entries).toHaveLength(1);

    const cup = { title: 'T', games: ['2048'], from: DAY, to: DAY, bestDays: 3 };
    const { id } = (await server.admin('POST', '/cups', JSON.stringify(cup))).body;
    expect((await server.request(`/api/v1/cups/${id}`)).body.players).toEqual([
      { rank: 1, name: 'Mina.Park', playerId: expect.any(String), points: 40 },
    ]);
    expect(await postDaily(server, LOWER, 60)).toMatchObject({
      status: 409,
      body: { type: 'urn:breakroom:try-used' },
    });
    expect(
      (await server.admin('GET', `/admin/players/${FORMER_ID}/entries`)).body.entries,
    ).toHaveLength(3);
  });

  it.each([[TWICE], [[]]])('stays hidden, if it was under its former id (%#)', async (scores) => {
    const server = await start();
    const shown = { id: digest(`player ${LOWER}`), hidden: false };
    await importing(server, { scores, players: [{ id: FORMER_ID, hidden: true }, shown] });
    await postDaily(server, UPPER, 60);
    expect((await server.scores(`day=${DAY}`)).entries).toEqual([]);
    expect(await players(server)).toMatchObject([{ hidden: true }]);
  });

  it('is barred from a board in every spelling', async () => {
    const server = await start();
    await server.admin('DELETE', `/scores/${(await postDaily(server, UPPER, 20)).body.id}`);
    for (const user of [UPPER, LOWER, UPPER.toUpperCase()])
      expect((await postDaily(server, user, 60)).status).toBe(409);
  });
});
