import { play2048 } from '@breakroom/testing';
import { STORES, newPlace, problem } from '@breakroom/testing/api';
import { startServer } from '../../test/server';

it.each(STORES)(
  'on the %s store, removes an entry, or those of a name, for good',
  async (store) => {
    const server = await startServer(await newPlace(store));
    const runs = ['Ada', 'Spam', 'SPAM', 'Grace'].map((name, seed) => ({
      name,
      ...play2048(seed, 20),
    }));
    const [first] = await Promise.all(runs.map(server.submit));

    expect((await server.admin('DELETE', `/scores/${first!.body.id}`)).status).toBe(204);
    expect((await server.admin('DELETE', `/scores/${first!.body.id}`)).status).toBe(404);
    expect(await server.admin('DELETE', '/scores')).toMatchObject(problem(400, 'must be given'));
    expect(await server.admin('DELETE', '/scores?since=2020-01-01&nmae=x')).toMatchObject(
      problem(400, '"nmae" is not a parameter'),
    );
    expect((await server.admin('DELETE', '/scores?since=9999-01-31T09:00Z')).status).toBe(204);
    expect((await server.admin('DELETE', '/scores?name=spam')).status).toBe(204);
    expect((await server.scores()).entries).toMatchObject([{ rank: 1, name: 'Grace' }]);
    expect(await server.submit(runs[0])).toMatchObject(problem(409, 'removed'));
  },
);
