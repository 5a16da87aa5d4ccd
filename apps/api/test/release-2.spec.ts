import { STORES } from '@breakroom/testing/postgres';
import { NOW, read } from './office';
import { expectWholeExport, fixtureOf, openStored } from './releases';
import { flagsFor, startAt, startServer, type Server } from './server';

async function expectWholeOffice(server: Server) {
  await expectWholeExport('release-2', server);
  const [{ id }] = JSON.parse(fixtureOf('release-2', 'export.json')).cups;
  expect(await read(server, `cups/${id}`)).toMatchObject({
    title: 'Spring cup',
    players: [{ name: 'Ada L.' }, { name: '홍길동' }],
  });
}

describe.each(STORES)('what release 2 stored, on the %s store', (store) => {
  it('opens whole', async () => {
    const server = await openStored('release-2', NOW, store);
    await expectWholeOffice(server);
    expect((await server.admin('GET', '/admin/audit')).body.events).not.toEqual([]);
    expect(server.output.stdout).not.toContain('"level":"warn"');
  });

  it('is imported whole from its export', async () => {
    const server = await startAt(NOW, 'Asia/Seoul', await flagsFor(store));
    const { body } = await server.admin('POST', '/import', fixtureOf('release-2', 'export.json'));
    expect(body).toEqual({ imported: 10, skipped: 0 });
    await expectWholeOffice(server);
  });
});

it('gives a known run of every mode its known score', async () => {
  const server = await startServer();
  const runs = JSON.parse(fixtureOf('.', 'every-mode.json'));
  for (const { id } of await read(server, 'games')) {
    const run = runs.find(({ game }: { game: string }) => game === id);
    expect(await server.submitTo(id, { name: 'Ada', ...run })).toMatchObject({
      status: 201,
      body: { game: id, score: run.score },
    });
  }
});
