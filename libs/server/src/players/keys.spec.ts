import { play2048 } from '@breakroom/testing';
import {
  DAILY_SEED,
  STORES,
  giveSeed,
  newPlace,
  problem,
  savedScoresIn,
} from '@breakroom/testing/api';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SIGN_ON, setClock, startAt, startServer, type Server } from '../../test/server';

const DAY = '2030-01-31';
const NOW = `${DAY}T05:00Z`;
const [MIN, BO, NEW] = ['M', 'B', 'N'].map((letter) => letter.repeat(20)) as [
  string,
  string,
  string,
];
const NAME_TAKEN = { type: 'urn:breakroom:name-taken' };

/** Calls the API with a key, or with whatever headers are given. */
function as(server: Server, who: string | Record<string, string>) {
  const headers = {
    'Content-Type': 'application/json',
    ...(typeof who === 'string' ? { 'X-Player-Key': who } : who),
  };
  const call = (method: string, path: string, body?: object) =>
    server.request(`/api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
  return {
    call,
    get: async (path: string) => (await call('GET', path)).body,
    claim: (name: string) => call('PUT', 'me', { name }),
    post: (seed: number, moves = 20, name = 'Typed') =>
      call('POST', 'games/2048/scores', { name, ...play2048(seed, moves) }),
    postDaily: (moves: number, name = 'Typed') =>
      call('POST', 'games/2048/scores', {
        name,
        day: DAY,
        ...play2048(DAILY_SEED, moves),
      }),
    save: (name: string, text: string, revision = 0) =>
      call('PUT', `me/saves/${name}`, { revision, text }),
  };
}
const exportOf = async (server: Server) =>
  JSON.stringify((await server.admin('GET', '/export')).body);
const adminIdOf = async (server: Server, name: string) =>
  (await server.admin('GET', `/admin/players?q=${name}`)).body.players[0].id;
const namesOn = async (server: Server, query = '') =>
  (await server.scores(query)).entries.map(({ name }: { name: string }) => name);

describe.each(STORES)('on the %s store', (store) => {
  async function start(settings = {}) {
    const place = await newPlace(store);
    const server = await startAt(NOW, { ...place, ...settings });
    await giveSeed(server, '2048', DAY);
    return { server, place, min: as(server, MIN), bo: as(server, BO), nobody: as(server, {}) };
  }

  it('a claim takes over a name, and keeps everyone else from it', async () => {
    const { server, min, bo, nobody } = await start();
    const { body: before } = await nobody.post(1, 20, 'min');
    expect(await min.post(2)).toMatchObject({
      status: 401,
      body: { type: 'urn:breakroom:unknown-key' },
    });
    expect((await min.get('me')).profile).toBeNull();

    const profile = { id: before.playerId, name: 'Min' };
    for (let again = 0; again < 2; again++)
      expect(await min.claim('Min')).toMatchObject({ status: 200, body: profile });
    expect((await as(server, 'mmmm-mmmm mmmm-mmmm-mmmm').get('me')).profile).toEqual(profile);
    expect((await min.post(2)).body).toMatchObject({ name: 'Min', playerId: profile.id });
    expect((await min.get('games/2048/scores?mine=true')).entries).toHaveLength(2);
    expect(await bo.claim('ＭＩＮ')).toMatchObject({ status: 409, body: NAME_TAKEN });
    for (const reply of [await nobody.post(3, 20, 'MIN'), await nobody.postDaily(20, 'Min')])
      expect(reply).toMatchObject({ status: 403, body: NAME_TAKEN });
    expect((await nobody.post(3, 20, 'Open')).status).toBe(201);
    expect(await as(server, 'short').claim('Cy')).toMatchObject(problem(400, 'X-Player-Key'));
  });

  it('gives a name to only one of those who claim it at once', async () => {
    const { min, bo } = await start();
    const replies = await Promise.all([min.claim('Kim'), bo.claim('Kim')]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('a rename keeps entries, saves, hiding and ids, and frees the old name', async () => {
    const { server, place, min, bo, nobody } = await start();
    const { id } = (await min.claim('Min')).body;
    const [allTime, daily] = [(await min.post(1)).body, (await min.postDaily(20)).body];
    await min.save('best:2048', 'kept');
    await nobody.post(2, 10, 'Used');
    const [adminId, older] = [await adminIdOf(server, 'Min'), await exportOf(server)];
    expect((await min.claim('used')).status).toBe(409);

    setClock(`${DAY}T06:00Z`);
    expect((await min.claim('Min Kim')).body).toEqual({ id, name: 'Min Kim' });
    expect((await server.admin('POST', '/import', older)).body).toEqual({
      imported: 0,
      skipped: 3,
    });
    expect(await min.postDaily(40)).toMatchObject({
      status: 200,
      body: { id: daily.id, name: 'Min Kim', playerId: id },
    });
    expect(await min.post(1, 40)).toMatchObject({ status: 200, body: { id: allTime.id, rank: 1 } });
    expect((await min.get('me/saves/best:2048')).text).toBe('kept');
    expect((await min.get('me/export')).scores).toMatchObject([{ replay: {} }, { replay: {} }]);
    expect(
      store === 'file' ? savedScoresIn(place.dataDir!) : (await server.scores()).entries,
    ).toMatchObject([{ name: 'Min Kim' }, { name: 'Used' }]);

    await server.admin('PATCH', `/admin/players/${adminId}`, '{"hidden":true}');
    await min.claim('Escaped');
    expect(await namesOn(server)).toEqual(['Used']);
    expect((await nobody.call('GET', `players/${id}`)).status).toBe(404);
    expect(await min.get(`players/${id}`)).toMatchObject({
      name: 'Escaped',
      days: [{ rank: 1, players: 1 }],
    });
    expect((await bo.claim('Min')).body.id).not.toBe(id);
    expect((await bo.get('games/2048/scores?mine=true')).entries).toEqual([]);
  });

  it("shows a player's bests, streak and daily ranks, and head to head", async () => {
    const { server, min, bo, nobody } = await start({
      teams: [{ group: 'Design', name: 'Design' }],
    });
    const { id } = (await min.claim('Min')).body;
    await bo.claim('Bo');
    await min.post(1, 10);
    const { body: best } = await min.postDaily(40);
    await bo.postDaily(60);
    await nobody.postDaily(10, 'Cy');
    expect(await min.call('PUT', 'me', { team: 'Sales' })).toMatchObject(problem(400, '"team"'));
    await min.call('PUT', 'me', { team: 'design' });

    expect(await bo.get(`players/${id}`)).toEqual({
      id,
      name: 'Min',
      team: 'Design',
      bests: [{ game: '2048', score: best.score, entry: { ...best, rank: 2, team: 'Design' } }],
      streak: 1,
      podiums: [],
      days: [{ game: '2048', day: DAY, rank: 2, players: 3 }],
      headToHead: { wins: 1, losses: 0, draws: 0 },
    });
    expect((await server.scores(`day=${DAY}&team=DESIGN`)).entries).toMatchObject([
      { name: 'Min', rank: 2 },
    ]);
    expect((await min.post(2)).body.team).toBe('Design');
    const cup = { title: 'T', games: ['2048'], from: DAY, to: DAY, bestDays: 1 };
    const made = (await server.admin('POST', '/cups', JSON.stringify(cup))).body;
    expect((await nobody.get(`cups/${made.id}?team=Design`)).players).toMatchObject([
      { playerId: id, rank: 2 },
    ]);
  });

  it("keeps each player's saves from everyone else, by revision and within limits", async () => {
    const { min, bo, nobody } = await start();
    await min.claim('Min');
    const { revision } = (await min.save('run:2048', 'first')).body;
    expect((await min.save('run:2048', 'first')).body).toEqual({ revision });
    expect((await min.save('run:2048', 'stale')).status).toBe(409);
    expect((await min.save('run:2048', 'second', revision)).body.revision).toBeGreaterThan(
      revision,
    );

    for (const stranger of [nobody, bo])
      for (const reply of [
        await stranger.call('GET', 'me/saves'),
        await stranger.call('GET', 'me/saves/run:2048'),
        await stranger.save('run:2048', 'x'),
      ])
        expect(reply.status).toBe(401);
    await bo.claim('Bo');
    expect((await bo.call('GET', 'me/saves/run:2048')).status).toBe(404);
    await bo.save('run:2048', 'own');
    const asMin = `me/saves/other?profile=${(await min.get('me')).profile.id}`;
    expect(await bo.call('PUT', asMin, { revision: 0, text: '' })).toMatchObject(
      problem(401, '"profile"'),
    );
    expect((await min.get('me/saves/run:2048')).text).toBe('second');

    expect((await bo.save('a', 'x'.repeat(3 * 2 ** 20))).status).toBe(200);
    expect(await bo.save('b', 'x'.repeat(2 ** 20))).toMatchObject(problem(413, '4 MB in all'));
    for (let count = 1; count < 64; count++) await min.save(`s${count}`, '');
    expect(await min.save('one-more', '')).toMatchObject(problem(413, '64 saves'));
    expect((await min.save('nul', '\0')).status).toBe(400);
  });

  it('erasing oneself takes saves and own entries, frees no try, and leaves hiding and what was taken over', async () => {
    const { server, place, min, bo, nobody } = await start();
    await nobody.post(1, 20, 'Bo');
    setClock(`${DAY}T06:00Z`);
    await Promise.all([min.claim('First name'), bo.claim('Bo')]);
    await Promise.all([min.postDaily(20), min.save('secret', 'Private text'), bo.post(2)]);
    await server.admin(
      'PATCH',
      `/admin/players/${await adminIdOf(server, 'First')}`,
      '{"hidden":true}',
    );
    await min.claim('Minerva');
    const older = await exportOf(server);

    for (const player of [min, bo]) expect((await player.call('DELETE', 'me')).status).toBe(204);
    await server.admin('POST', '/import', older);
    expect(await exportOf(server)).not.toMatch(/Minerva|First name|Private text|keyDigest/);
    const files = store === 'file' ? readdirSync(place.dataDir!) : [];
    expect(
      files.filter((file) =>
        /minerva|first name|private text/i.test(readFileSync(join(place.dataDir!, file), 'latin1')),
      ),
    ).toEqual([]);
    expect(await namesOn(server)).toEqual(['Bo']);
    expect((await min.call('GET', 'me/saves')).status).toBe(401);

    await as(server, NEW).claim('Minerva');
    expect((await as(server, NEW).postDaily(40)).status).toBe(409);
    await as(server, NEW).post(3);
    expect(await namesOn(server)).toEqual(['Bo']);
  });

  it('a key is replaced by its player or by an administrator, and shows in no export', async () => {
    const { server, min } = await start();
    const { id } = (await min.claim('Min')).body;
    for (let again = 0; again < 2; again++)
      expect((await min.call('PUT', 'me/key', { key: NEW })).status).toBe(204);
    expect([(await min.get('me')).profile, (await as(server, NEW).get('me')).profile.id]).toEqual([
      null,
      id,
    ]);

    const { key } = (
      await server.admin('POST', `/admin/players/${await adminIdOf(server, 'Min')}/key`)
    ).body;
    expect([
      (await as(server, NEW).get('me')).profile,
      (await as(server, key).get('me')).profile.id,
    ]).toEqual([null, id]);
    const shown = [
      await exportOf(server),
      await as(server, key).get('me/export'),
      (await server.admin('GET', '/admin/audit')).body,
      (await server.admin('GET', '/admin/players')).body,
      server.audit,
    ];
    expect(JSON.stringify(shown)).not.toMatch(new RegExp([MIN, NEW, key].join('|')));
  });

  it('a move keeps ids, keys and saves, and a second import catches up', async () => {
    const { server, min, bo, nobody } = await start();
    const { server: other } = await start();
    const { id } = (await min.claim('Min')).body;
    await Promise.all([min.postDaily(20), bo.claim('Bo').then(() => bo.save('a', 'gone'))]);
    const { revision } = (await min.save('a', 'one')).body;
    const { playerId } = (await nobody.post(1, 20, 'Open')).body;
    const move = async () => {
      const text = await exportOf(server);
      const trial = await other.admin('POST', '/import?removals=true&dryRun=true', text);
      expect((await other.admin('POST', '/import?removals=true', text)).body).toMatchObject({
        changedProfiles: trial.body.changedProfiles,
        changedSaves: trial.body.changedSaves,
      });
      return trial.body;
    };
    expect(await move()).toMatchObject({ imported: 2, changedProfiles: 2, changedSaves: 2 });
    expect((await other.scores()).entries).toMatchObject([{ playerId }]);

    setClock(`${DAY}T06:00Z`);
    await Promise.all([min.claim('Min Kim'), bo.call('DELETE', 'me')]);
    await min.save('a', 'two', revision);
    expect(await move()).toMatchObject({ changedProfiles: 2, changedSaves: 1 });
    expect((await as(other, MIN).get('me')).profile).toEqual({ id, name: 'Min Kim' });
    expect((await as(other, MIN).get('me/saves/a')).text).toBe('two');
    expect(await namesOn(other, `day=${DAY}`)).toEqual(['Min Kim']);
    expect(await exportOf(other)).not.toMatch(/gone|"Bo"/);
  });

  it('under sign-on a key is nobody, and can be joined once; the earlier try stays', async () => {
    const { server: before, place, min } = await start();
    await min.claim('Min');
    const { body: earlier } = await min.postDaily(10);
    await Promise.all([min.post(1), min.save('a', 'of the key'), min.save('b', 'only the key')]);
    await before.stop();

    const server = await startAt(`${DAY}T06:00Z`, { ...place, ...SIGN_ON });
    const account = as(server, { 'X-User': 'min.kim', 'X-Player-Key': MIN });
    expect((await as(server, MIN).call('GET', 'me/saves')).status).toBe(401);
    expect((await account.get('me')).profile).toBeNull();
    const { id } = (await account.claim('Min Kim')).body;
    await Promise.all([account.postDaily(40), account.save('a', 'of the account')]);

    expect((await account.call('POST', 'me/join')).body).toEqual({ id, name: 'Min Kim' });
    expect((await server.scores(`day=${DAY}`)).entries).toMatchObject([
      { id: earlier.id, playerId: id },
    ]);
    expect((await account.get('games/2048/scores?mine=true')).entries).toMatchObject([
      { name: 'Min Kim' },
    ]);
    expect((await account.postDaily(60)).body.id).toBe(earlier.id);
    expect(
      (await account.get('me/export')).saves.map(({ text }: { text: string }) => text),
    ).toEqual(['of the account', 'only the key', 'of the key']);
    expect(
      (await as(server, { 'X-User': 'other', 'X-Player-Key': MIN }).call('POST', 'me/join')).status,
    ).toBe(404);
  });

  it('with a name header alone, an address that was stored whole stays one player, and hidden', async () => {
    const { server: before, place, nobody } = await start();
    await Promise.all([
      nobody.post(1, 20, 'ann@corp.example'),
      nobody.post(2, 20, 'bad@corp.example'),
    ]);
    await before.admin(
      'PATCH',
      `/admin/players/${await adminIdOf(before, 'bad')}`,
      '{"hidden":true}',
    );
    await before.stop();
    const server = await startServer({ ...place, nameHeader: 'X-Name', isProxy: () => true });
    await as(server, { 'X-Name': 'bad@corp.example' }).post(3);
    expect(await namesOn(server)).toEqual(['ann']);
    expect(
      (await as(server, { 'X-Name': 'ann@corp.example' }).get('games/2048/scores?mine=true'))
        .entries,
    ).toHaveLength(1);
  });
});

it("a cookie identifies its player, but not for another site's page", async () => {
  const server = await startServer();
  const [line = ''] = (await as(server, MIN).claim('Min')).headers.getSetCookie();
  expect(line).toMatch(/HttpOnly; SameSite=Lax/);
  const Cookie = `other=1; ${line.split(';')[0]}`;
  expect((await as(server, { Cookie }).post(1)).body.name).toBe('Min');
  expect((await as(server, { Cookie }).get('me/key')).key).toBe(MIN);
  expect((await as(server, { Cookie, 'X-Player-Key': 'none' }).post(2)).body.name).toBe('Typed');
  expect((await as(server, { Cookie: `breakroom_key=${BO}` }).post(3)).status).toBe(201);

  const foreign = as(server, { Cookie, 'Sec-Fetch-Site': 'same-site' });
  for (const [method, path] of [
    ['GET', 'me/key'],
    ['GET', 'me/export'],
    ['GET', 'me/saves'],
    ['DELETE', 'me'],
    ['PUT', 'me'],
  ])
    expect(await foreign.call(method!, path!)).toMatchObject(problem(403, '"Origin"'));
});

it("limits a player's changes and an address's claims, and lets no stranger use up a player's posts", async () => {
  const server = await startServer({ rateLimit: 3 });
  const min = as(server, MIN);
  expect([(await min.claim('Min 2')).status, (await min.claim('Min 3')).status]).toEqual([
    200, 429,
  ]);
  for (let seed = 0; seed < 5; seed++) await as(server, {}).post(seed, 20, 'Min 2');
  expect((await as(server, MIN).post(9)).status).toBe(201);

  const statuses = [];
  for (let count = 0; count < 60; count++)
    statuses.push((await as(server, String(count).padStart(20, '0')).claim(`P${count}`)).status);
  expect(statuses.slice(58)).toEqual([200, 429]);
});
