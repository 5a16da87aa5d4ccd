import { ADMIN_TOKEN, STORES, knownSubmission, newPlace } from '@breakroom/testing/api';
import { SIGN_ON, startServer, type Server } from '../../test/server';

const CUP = { title: 'Spring', games: ['2048'], from: '2025-03-03', to: '2025-03-07', bestDays: 3 };

const exportOf = async (server: Server) =>
  JSON.stringify((await server.admin('GET', '/export')).body);
const change = (server: Server, id: string, fields: object) =>
  server.admin('PATCH', `/admin/players/${id}`, JSON.stringify(fields));
const tournaments = async (server: Server) => JSON.parse(await exportOf(server)).cups ?? [];

/** Imports, and checks that the dry run gave the same answer. */
async function importing(server: Server, text: string, query = 'removals=true') {
  const trial = await server.admin('POST', `/import?${query}&dryRun=true`, text);
  const { body } = await server.admin('POST', `/import?${query}`, text);
  expect(trial.body).toEqual(body);
  return body;
}

describe.each(STORES)('on the %s store', (store) => {
  async function siteWithAnn() {
    const server = await startServer({ ...SIGN_ON, ...(await newPlace(store)) });
    await server.submitWith({ 'X-User': 'ann.lee', 'X-Team': '=Sales' }, knownSubmission(0, 'Ann'));
    const [{ id }] = (await server.admin('GET', '/admin/players')).body.players;
    return { server, id: id as string };
  }
  const importCsv = async (server: Server, body: string) => {
    const headers = { 'X-Admin-Token': ADMIN_TOKEN, 'Content-Type': 'text/csv' };
    return (await server.request('/api/v1/import?game=2048', { method: 'POST', headers, body }))
      .body;
  };

  it('a CSV brings back nobody who was erased, here or on a site that this one moved to', async () => {
    const { server, id } = await siteWithAnn();
    const csv = (await server.admin('GET', '/export?format=csv')).body;
    await server.admin('DELETE', `/admin/players/${id}`);
    const moved = await startServer();
    await importing(moved, await exportOf(server));
    for (const site of [server, moved]) {
      expect(await importCsv(site, csv)).toEqual({
        imported: 0,
        skipped: 1,
        skippedRows: [{ reason: 'removed', rows: [2] }],
      });
      expect(await exportOf(site)).not.toMatch(/ann/i);
    }
  });

  it('a CSV carries teams, and shows nobody who was hidden', async () => {
    const { server, id } = await siteWithAnn();
    const other = await startServer();
    const shown = (await server.admin('GET', '/export?format=csv')).body;
    await change(server, id, { hidden: true });
    expect(
      await importCsv(other, (await server.admin('GET', '/export?format=csv')).body),
    ).toMatchObject({ imported: 0, skippedRows: [{ reason: 'hidden' }] });
    await importCsv(other, shown);
    expect((await other.scores()).entries).toMatchObject([{ name: 'Ann', team: '=Sales' }]);
  });

  it('an older export neither shows a hidden player nor undoes their renaming', async () => {
    const { server, id } = await siteWithAnn();
    const old = JSON.stringify({
      ...JSON.parse(await exportOf(server)),
      players: [{ id, hidden: false, name: null }],
    });
    await change(server, id, { hidden: true, name: 'Player 1' });
    expect(await importing(server, old)).toEqual({ imported: 0, skipped: 1, removed: 0 });
    expect((await server.admin('GET', '/admin/players')).body.players).toMatchObject([
      { hidden: true, name: 'Player 1' },
    ]);
  });

  it('a deleted tournament stays deleted, also where a backup is put back', async () => {
    const { server, id: player } = await siteWithAnn();
    const { id } = (await server.admin('POST', '/cups', JSON.stringify(CUP))).body;
    await change(server, player, { hidden: true, name: 'Player 1' });
    const older = await exportOf(server);
    await server.admin('DELETE', `/cups/${id}`);
    for (const query of ['', 'removals=true']) await importing(server, older, query);
    expect(await tournaments(server)).toEqual([]);

    const backup = await startServer(await newPlace(store));
    expect(await importing(backup, older, '')).toEqual({
      imported: 1,
      skipped: 0,
      hiddenPlayers: 1,
      renamedPlayers: 1,
      addedCups: 1,
    });
    await importing(backup, await exportOf(server), '');
    expect(await tournaments(backup)).toHaveLength(1);
    expect(await importing(backup, await exportOf(server))).toEqual({
      imported: 0,
      skipped: 1,
      removed: 0,
      deletedCups: 1,
    });
    await importing(backup, older);
    expect(await tournaments(backup)).toEqual([]);
    expect((await server.admin('GET', '/admin/audit')).body.events).toContainEqual(
      expect.objectContaining({ what: 'delete-cup', title: 'Spring' }),
    );
  });
});
