import { Mix, NOW, STORES, newPlace, read } from '@breakroom/testing/api';
import { setClock, startServer, type Server } from '../test/server';

/** Every kind of answer. Ids that a server makes up are left out, and so are cursors, which hold them. */
async function answersOf(server: Server) {
  const { entries } = await server.scores('limit=100');
  const { players } = (await server.admin('GET', '/admin/players')).body;
  const answers = await Promise.all([
    ...['distinct=true', 'name=ada', 'name=bo&distinct=true', 'day=2020-01-08'].map(server.scores),
    ...['games/2048/rivals?name=cy', 'cups/week-2020-01-06', 'cups/week-2020-01-13'].map((path) =>
      read(server, path),
    ),
    ...entries.slice(-1).map(({ id }: { id: string }) => read(server, `scores/${id}/around`)),
    ...players.map(async ({ id }: { id: string }) => {
      const own = (await server.admin('GET', `/admin/players/${id}/entries`)).body.entries;
      return own
        .map((entry: object) => JSON.stringify({ ...entry, id: undefined, playerId: undefined }))
        .sort();
    }),
    server.admin('GET', '/export?format=csv').then(({ body }) => body.replace(/^\w{16},/gm, '')),
    server.admin('GET', '/admin/audit').then(({ body }) => body),
  ]);
  return JSON.stringify(
    [entries, players, answers],
    (key, value) => (['id', 'playerId', 'next', 'target'].includes(key) ? undefined : value),
    1,
  );
}

it('a random mix of changes does what the model says, and gives the same answers on each engine', async () => {
  const servers = await Promise.all(
    STORES.map(async (store) => startServer(await newPlace(store))),
  );
  const mixes = servers.map(() => new Mix(1));
  for (let count = 1; count <= 150; count++) {
    setClock(new Date(Date.parse(NOW) + count * 1000).toJSON());
    const statuses = await Promise.all(
      servers.map(async (server, index) => {
        const step = mixes[index]!.next();
        const { status } = await step.send(server);
        mixes[index]!.acknowledge(step);
        return status;
      }),
    );
    expect(new Set(statuses).size).toBe(1);
    if (count % 15 > 0) continue;
    for (const [index, server] of servers.entries())
      expect(await mixes[index]!.settle(server)).toBe('absent');
    const [first, ...others] = await Promise.all(servers.map(answersOf));
    for (const answers of others) expect(answers).toBe(first);
  }
  expect(servers.flatMap(({ errors, warnings }) => [...errors, ...warnings])).toEqual([]);
});
