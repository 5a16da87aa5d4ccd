import { createRandom, nextInt, type Rules } from '@breakroom/engine';
import { MODES, BRICK_INPUTS, numberedSeed, play2048, rules3x3 } from '@breakroom/testing';
import {
  DAILY_SEED,
  NOW,
  STORES,
  TODAY,
  change,
  dailyRun,
  findPlayers,
  giveSeed,
  newPlace,
  postAs,
  read,
} from '@breakroom/testing/api';
import { SIGN_ON, setClock, startAt, type Server } from '../../test/server';

const TRY_USED = { status: 409, body: { type: 'urn:breakroom:try-used' } };
const TILES = '2048-3x3';

/** Plays at random to the end. The function gives the run after some of its inputs. */
function playAtRandom(rules: Rules, number: number) {
  const random = createRandom(numberedSeed(number));
  const choices = rules.id.startsWith('2048')
    ? ['left', 'right', 'up', 'down']
    : rules.id.startsWith('brick')
      ? BRICK_INPUTS
      : [0, 1, 2];
  const state = rules.start(DAILY_SEED);
  const [inputs, scores]: [unknown[], number[]] = [[], [0]];
  while (!rules.isOver(state)) {
    const input = choices[nextInt(random, choices.length)];
    if (!rules.step(state, input)) continue;
    inputs.push(input);
    scores.push(rules.score(state));
  }
  return (share: number) => {
    const count = Math.max(1, Math.floor(share * inputs.length));
    return {
      rules: 1,
      seed: DAILY_SEED,
      inputs: rules.encode(inputs.slice(0, count)),
      score: scores[count]!,
    };
  };
}

const tryOf = async (server: Server, user: string, game = TILES) =>
  (await read(server, `games/${game}/daily`, { 'X-User': user })).try;
const entriesOf = async (server: Server, user: string) =>
  (await server.admin('GET', `/admin/players/${(await findPlayers(server, user))[0].id}/entries`))
    .body.entries;
const marksOf = async (server: Server, user: string) => (await entriesOf(server, user))[0].marks;
const boardOf = async (server: Server, game = TILES) =>
  (await read(server, `games/${game}/scores?day=${TODAY}`)).entries;

describe.each(STORES)('on the %s store', (store) => {
  const start = async (settings = {}) => {
    const server = await startAt(NOW, { ...SIGN_ON, ...(await newPlace(store)), ...settings });
    await giveSeed(server);
    return server;
  };

  describe('the one try', () => {
    let server: Server;
    beforeAll(async () => {
      server = await start();
    });

    it.each(MODES.slice(0, 7).map(({ rules }) => [rules.id, rules] as const))(
      'only grows, in %s',
      async (game, rules) => {
        setClock(NOW);
        await giveSeed(server, game);
        const [own, other] = [playAtRandom(rules, 1), playAtRandom(rules, 2)];
        const post = (user: string, run: object, done?: boolean) =>
          server.post(
            JSON.stringify({ name: user, day: TODAY, ...run, done }),
            'application/json',
            game,
            { 'X-User': user },
          );
        const expectTry = async (
          user: string,
          { inputs, score }: { inputs: string; score: number },
          done: boolean,
        ) => expect(await tryOf(server, user, game)).toEqual({ rules: 1, inputs, score, done });

        expect(await tryOf(server, 'ada', game)).toBeNull();
        const first = await post('ada', own(0));
        expect(first.status).toBe(201);
        expect(await post('ada', own(0.6))).toMatchObject({
          status: 200,
          body: { id: first.body.id, score: own(0.6).score },
        });
        for (const share of [0.6, 0.3]) expect((await post('ada', own(share))).status).toBe(200);
        expect(await post('ada', other(1))).toMatchObject(TRY_USED);
        await expectTry('ada', own(0.6), false);

        expect((await post('ada', own(1))).status).toBe(200);
        await expectTry('ada', own(1), true);
        expect((await post('ada', own(0.3))).status).toBe(200);

        await post('bo', own(0.3));
        expect((await post('bo', own(0.6), true)).status).toBe(200);
        expect(await post('bo', own(1))).toMatchObject(TRY_USED);
        await expectTry('bo', own(0.6), true);

        // A device that is behind ends the try where the other left it.
        await post('cy', own(0.6));
        await post('cy', own(0.3), true);
        await expectTry('cy', own(0.6), true);
        expect((await read(server, `games/${game}/scores`)).entries).toEqual([]);
      },
    );
  });

  it('keeps a try with no score off every board and cup, even when its player is shown again', async () => {
    const server = await start();
    const opening = [1, 2, 3].map(dailyRun).find(({ score }) => score === 0)!;
    const { status, body } = await postAs(server, 'ada', 'Ada', opening);
    await change(server, 'ada', { hidden: true });
    await change(server, 'ada', { hidden: false });
    expect([status, await boardOf(server), (await read(server, 'cups/week')).players]).toEqual([
      201,
      [],
      [],
    ]);
    expect(await read(server, `players/${body.playerId}`)).toMatchObject({
      bests: [],
      days: [],
      streak: 1,
    });

    await postAs(server, 'ada', 'Ada', dailyRun(12));
    expect(await boardOf(server)).toMatchObject([{ id: body.id, rank: 1 }]);
  });

  it('settles posts that come at once from two devices, and keeps a tie in order', async () => {
    const server = await start();
    const replies = await Promise.all(
      [9, 14, 3, 20, 17, 20, 5].map((moves) => postAs(server, 'ada', 'Ada', dailyRun(moves))),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 200, 201]);
    expect((await tryOf(server, 'ada')).inputs).toBe(dailyRun(20).inputs);

    const runs = [1, 2].map((number) => ({ day: TODAY, ...playAtRandom(rules3x3, number)(0.5) }));
    const rivals = await Promise.all(runs.map((run) => postAs(server, 'bo', 'Bo', run)));
    expect(rivals.map(({ status }) => status).sort()).toEqual([201, 409]);

    const moves = Array.from({ length: 20 }, (_, n) => n + 8).find(
      (n) => dailyRun(n).score === dailyRun(n + 1).score,
    )!;
    const { body: before } = await postAs(server, 'cy', 'Cy', dailyRun(moves));
    setClock(new Date(Date.parse(NOW) + 60_000).toJSON());
    expect((await postAs(server, 'cy', 'Cy', dailyRun(moves + 1))).body.date).toBe(before.date);
    expect((await tryOf(server, 'cy')).inputs).toHaveLength(moves + 1);
  });

  it('marks a try that came whole, a second run, and a copy', async () => {
    const server = await start();
    for (const user of ['ada', 'bo']) await postAs(server, user, user, dailyRun(4));
    await postAs(server, 'ada', 'ada', dailyRun(20));
    await postAs(server, 'bo', 'bo', dailyRun(10));
    await postAs(server, 'bo', 'bo', { day: TODAY, ...playAtRandom(rules3x3, 1)(1) });
    setClock(new Date(Date.parse(NOW) + 60_000).toJSON());
    await postAs(server, 'cy', 'cy', dailyRun(20));
    expect(await entriesOf(server, 'ada')).toMatchObject([
      { startedAt: new Date(NOW).toJSON(), marks: [] },
    ]);
    expect(await marksOf(server, 'bo')).toEqual(['second-run']);
    expect(await marksOf(server, 'cy')).toEqual(['sent-whole', 'same-inputs']);
    expect(JSON.stringify(await boardOf(server))).not.toMatch(/marks|startedAt|done/);

    const { players } = (await server.admin('GET', '/cups/week/leaders?limit=2')).body;
    expect(players).toMatchObject([
      {
        rank: 1,
        name: 'ada',
        id: (await findPlayers(server, 'ada'))[0].id,
        tries: [{ marks: [] }],
      },
      { rank: 1, name: 'cy', tries: [{ day: TODAY, marks: ['sent-whole', 'same-inputs'] }] },
    ]);
    expect((await server.request('/api/v1/cups/week/leaders')).status).toBe(401);
  });

  it('does not mark the same inputs in Journey', async () => {
    const server = await start();
    const game = 'finger-wag-journey';
    await giveSeed(server, game);
    const run = playAtRandom(MODES.find(({ rules }) => rules.id === game)!.rules, 1)(1);
    for (const [index, user] of ['ada', 'bo'].entries()) {
      setClock(new Date(Date.parse(NOW) + index * 1000).toJSON());
      await server.post(
        JSON.stringify({ name: user, day: TODAY, ...run }),
        'application/json',
        game,
        { 'X-User': user },
      );
    }
    expect([run.score > 0, await marksOf(server, 'bo')]).toEqual([true, ['sent-whole']]);
  });

  it('gives no second try to someone who erases themselves', async () => {
    const server = await start();
    await postAs(server, 'ada', 'Ada', dailyRun(1));
    await server.request('/api/v1/me', { method: 'DELETE', headers: { 'X-User': 'ada' } });
    expect(await tryOf(server, 'ada')).toEqual({ rules: 1, inputs: '', score: 0, done: true });
    expect((await postAs(server, 'ada', 'Ada', dailyRun(20))).status).toBe(409);
  });

  it('moves in mid-day with its seeds and its tries, as often as need be', async () => {
    const [from, to] = [
      await start(),
      await startAt(NOW, { ...SIGN_ON, ...(await newPlace(store)) }),
    ];
    const move = async () =>
      (await to.admin('POST', '/import', JSON.stringify((await from.admin('GET', '/export')).body)))
        .body;
    const rush = await read(from, 'games/brick-rush/daily');
    await read(to, `games/${TILES}/daily`);
    await postAs(from, 'ada', 'Ada', dailyRun(1));
    await postAs(from, 'bo', 'Bo', dailyRun(10));
    expect(await move()).toMatchObject({ imported: 2 });
    await postAs(from, 'bo', 'Bo', { ...dailyRun(10), done: true });
    expect([await move(), await move()]).toMatchObject([{ imported: 1 }, { imported: 0 }]);

    expect(await read(to, 'games/brick-rush/daily')).toEqual(rush);
    expect((await postAs(to, 'ada', 'Ada', dailyRun(20))).status).toBe(200);
    expect(await postAs(to, 'bo', 'Bo', dailyRun(20))).toMatchObject(TRY_USED);
  });

  it("keeps the seed of a board with a try, and takes another site's entries once it has closed", async () => {
    const [own, other] = [await start(), await start()];
    await postAs(own, 'ada', 'Ada', dailyRun(10));
    await giveSeed(other, TILES, TODAY, numberedSeed(5));
    const run = play2048(5, 20, rules3x3);
    await postAs(other, 'bo', 'Bo', { day: TODAY, ...run });
    const exported = JSON.stringify((await other.admin('GET', '/export')).body);
    for (const query of ['?dryRun=true', ''])
      expect((await own.admin('POST', `/import${query}`, exported)).body).toEqual({
        imported: 0,
        skipped: 1,
        otherSeed: 1,
      });
    expect((await read(own, `games/${TILES}/daily`)).seed).toBe(DAILY_SEED);

    setClock('2030-03-07T00:00+09:00');
    expect((await own.admin('POST', '/import', exported)).body).toEqual({
      imported: 1,
      skipped: 0,
    });
    expect(
      (
        await own.post(JSON.stringify({ name: 'Cy', ...run }), 'application/json', TILES, {
          'X-User': 'cy',
        })
      ).status,
    ).toBe(422);
  });
});

it("lets nobody else mark or end a key holder's try", async () => {
  const server = await startAt(NOW);
  await giveSeed(server);
  const headers = { 'X-Player-Key': 'A'.repeat(20), 'Content-Type': 'application/json' };
  await server.request('/api/v1/me', { method: 'PUT', headers, body: '{"name":"Ada"}' });
  for (const moves of [5, 10])
    await server.post(JSON.stringify(dailyRun(moves)), 'application/json', TILES, headers);
  for (const run of [
    { ...dailyRun(10), done: true },
    { day: TODAY, ...playAtRandom(rules3x3, 1)(1) },
  ])
    expect((await server.submitTo(TILES, { name: 'Ada', ...run })).status).toBe(403);
  expect([
    await marksOf(server, 'ada'),
    (await read(server, `games/${TILES}/daily`, headers)).try.done,
  ]).toEqual([[], false]);
  expect(await read(server, `games/${TILES}/daily`)).not.toHaveProperty('try');
});

it('limits the growth of tries by player, apart from other posts, and never by address', async () => {
  const server = await startAt(NOW, { rateLimit: 1 });
  await giveSeed(server);
  const post = async (name: string, moves: number) =>
    (await server.submitTo(TILES, { name, ...dailyRun(moves) })).status;
  const names = Array.from({ length: 20 }, (_, n) => `P${n}`);
  for (const [moves, status] of [
    [1, 201],
    [2, 200],
    [3, 200],
    [4, 429],
  ] as const)
    for (const name of names) expect(await post(name, moves)).toBe(status);
  expect(await post('One more', 1)).toBe(429);
});
