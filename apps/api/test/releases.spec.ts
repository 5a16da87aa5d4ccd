import { TRY_USED, type AuditEvent } from '@breakroom/contract';
import { cupKey, digest } from '@breakroom/storage';
import { runSql } from '@breakroom/testing/postgres';
import { ADMIN_TOKEN, STORES, newFolder } from '@breakroom/testing/api';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flagsFor, startAt, type Server } from './command';

const FIXTURES = 'libs/testing/fixtures';

const fixtureOf = (release: string, name: string) =>
  readFileSync(join(FIXTURES, release, name), 'utf8');

/** Today's server, on a copy of the data folder or the database that a release left. */
async function openStored(release: string, now: string, store: string, flags: string[] = []) {
  const folder = newFolder();
  const [, databaseUrl] = await flagsFor(store);
  if (databaseUrl) await runSql(databaseUrl, fixtureOf(release, 'database.sql'));
  else cpSync(join(FIXTURES, release, 'data'), folder, { recursive: true });
  const stored = databaseUrl ? ['--database-url', databaseUrl] : ['--data-dir', folder];
  return startAt(now, [...stored, ...flags]);
}

async function expectWholeExport(release: string, server: Server) {
  const byId = (a: { id: string }, b: { id: string }) => a.id.localeCompare(b.id);
  const [was, is] = [
    JSON.parse(fixtureOf(release, 'export.json')),
    (await server.admin('GET', '/export')).body,
  ];
  for (const list of ['scores', 'players', 'cups'])
    expect((is[list] ?? []).sort(byId)).toMatchObject((was[list] ?? []).sort(byId));
  // Tournaments that the audit log has as deleted, and players as erased, are now among the removed keys.
  const { events } = (await server.admin('GET', '/admin/audit')).body;
  const deleted = events.flatMap(({ what, target }: AuditEvent) =>
    what === 'delete-cup' ? cupKey(target!) : what === 'erase' ? digest(`erased ${target}`) : [],
  );
  expect(is.removed.sort()).toEqual([...was.removed, ...deleted].sort());
}

/** An answer may have gained fields, and a message or the list of games may have grown. */
function withAdditions(body: unknown, answered: unknown) {
  if (Array.isArray(body)) return [...body, ...(answered as unknown[]).slice(body.length)];
  const { detail } = body as { detail?: string };
  // These two list the filters, which have grown.
  if (detail && /must be given|may hold only/.test(detail))
    return { ...(body as object), detail: expect.stringMatching(/since.*before/) };
  if (detail?.startsWith('"day" is missing'))
    return { ...(body as object), detail: expect.stringMatching(/^"day" is missing/) };
  if (!detail || !/must be one of|ADMIN_TOKEN/.test(detail)) return body;
  return { ...(body as object), detail: expect.stringContaining(detail.slice(0, -1)) };
}

describe.each(
  STORES.flatMap(
    (store) =>
      [
        ['release-1', store],
        ['release-2', store],
      ] as const,
  ),
)('what %s stored, on the %s store', (release, store) => {
  const { now, sites } = JSON.parse(fixtureOf(release, 'answers.json'));

  it('opens whole', async () => {
    const server = await openStored(release, now, store);
    await expectWholeExport(release, server);
    const { events } = (await server.admin('GET', '/admin/audit')).body;
    expect(events.length > 0).toBe(release !== 'release-1');
    expect(server.output.stdout).not.toContain('"level":"warn"');
  });

  it('keeps a player whom it erased out of an older CSV', async () => {
    const server = await openStored(release, now, store);
    const csv = `id,name,player,score\n${'a'.repeat(16)},Gone,gone,4`;
    const headers = { 'X-Admin-Token': ADMIN_TOKEN, 'Content-Type': 'text/csv' };
    const { body } = await server.request('/api/v1/import?game=2048', {
      method: 'POST',
      headers,
      body: csv,
    });
    const { events } = (await server.admin('GET', '/admin/audit')).body;
    const wasErased = events.some(({ target }: AuditEvent) => target === digest('player gone'));
    expect([wasErased, body.skipped]).toEqual(
      release === 'release-2' && store === 'file' ? [true, 1] : [false, 0],
    );
  });

  it('is imported whole from its export', async () => {
    const server = await startAt(now, await flagsFor(store));
    const exported = fixtureOf(release, 'export.json');
    const { body } = await server.admin('POST', '/import', exported);
    expect(body).toMatchObject({ imported: JSON.parse(exported).scores.length, skipped: 0 });
    await expectWholeExport(release, server);
    await expectFinalCups(server);
  });

  async function expectFinalCups(server: Server) {
    const reads = sites[0].calls.filter(
      ({
        request,
        answer,
      }: {
        request: { method: string };
        answer: { body?: { final?: boolean; players?: object[] } };
      }) => request.method === 'GET' && answer.body?.final && answer.body.players?.length,
    );
    expect(reads.length > 0).toBe(release !== 'release-1');
    for (const { request, answer } of reads)
      expect((await server.request(request.path)).body).toMatchObject(answer.body);
  }

  it.each([
    ['without sign-on', sites[0]],
    ['with sign-on', sites[1]],
  ])('gives the answers that it gave, %s', async (_, { flags, calls }) => {
    const server = await openStored(release, now, store, flags);
    let hasModerated = false;
    for (const { request, answer } of calls) {
      const { method, path, headers, body } = request;
      const answered = await server.request(path, {
        method,
        headers: { ...(body !== undefined && { 'Content-Type': 'application/json' }), ...headers },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      });
      // Each CSV has gained a last column with each release.
      const lastColumns = release === 'release-1' ? /(,[^,\r]*){2}\r\n/g : /,[^,\r]*\r\n/g;
      if (typeof answered.body === 'string')
        answered.body = answered.body.replace(lastColumns, '\r\n');
      // A spreadsheet's date with no time was midnight UTC, and is now midnight in Seoul.
      for (const row of answer.body?.preview ?? [])
        row.date = row.date.endsWith('T00:00:00.000Z')
          ? new Date(row.date.replace('Z', '+09:00')).toJSON()
          : row.date;
      // An entry on an open board is now a finished try, and a running cup has the new team totals.
      const wasRaise = body?.day && answer.status === 200 && answer.body.score === body.score;
      if (wasRaise && answered.body.type === TRY_USED) continue;
      if (answer.body?.final === false) delete answer.body.teams;
      // Showing or erasing a player no longer changes anyone's points in a final cup.
      hasModerated ||= method === 'PATCH';
      if (answer.body?.final && hasModerated) answer.body = { id: answer.body.id, final: true };
      const expected =
        typeof answer.body === 'string'
          ? answer.body.replace(/^\uFEFF/, '')
          : withAdditions(answer.body, answered.body);
      expect({ request, ...answered, headers: Object.fromEntries(answered.headers) }).toMatchObject(
        {
          request,
          ...answer,
          body: expected,
        },
      );
    }
  });
});

describe.each(STORES)('what release-3 stored, on the %s store', (store) => {
  const now = '2027-01-11T01:00Z';
  const flags = ['--time-zone', 'Asia/Seoul'];
  const exported = fixtureOf('release-3', 'export.json');
  const { scores, players, profiles, playerSaves, cups, cupResults, removed } =
    JSON.parse(exported);
  const whole = { scores, players, profiles, playerSaves, cups, cupResults, removed };

  it('opens whole', async () => {
    const server = await openStored('release-3', now, store, flags);
    expect((await server.admin('GET', '/export')).body).toMatchObject(whole);
    expect(server.output.stdout).not.toContain('"level":"warn"');
  });

  it('is imported whole from its export', async () => {
    const server = await startAt(now, [...(await flagsFor(store)), ...flags]);
    await server.admin('POST', '/import', exported);
    expect((await server.admin('GET', '/export')).body).toMatchObject(whole);
  });
});
