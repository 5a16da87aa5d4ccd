import { STORES, runSql } from '@breakroom/testing/postgres';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flagsFor, newFolder, startAt, type Server } from './server';

const FIXTURES = 'libs/testing/fixtures/release-1';
const fixture = (name: string) => readFileSync(join(FIXTURES, name), 'utf8');
const { now, sites } = JSON.parse(fixture('answers.json'));

async function openStored(store: string, flags: string[] = []) {
  const folder = newFolder();
  const [, databaseUrl] = await flagsFor(store);
  if (databaseUrl) await runSql(databaseUrl, fixture('database.sql'));
  else cpSync(join(FIXTURES, 'data'), folder, { recursive: true });
  const stored = databaseUrl ? ['--database-url', databaseUrl] : ['--data-dir', folder];
  return startAt(now, 'Asia/Seoul', [...stored, ...flags]);
}

async function expectWholeExport(server: Server) {
  const byId = (a: { id: string }, b: { id: string }) => a.id.localeCompare(b.id);
  const [was, is] = [
    JSON.parse(fixture('export.json')),
    (await server.admin('GET', '/export')).body,
  ];
  expect(is.scores.sort(byId)).toMatchObject(was.scores.sort(byId));
  expect(is.removed.sort()).toEqual(was.removed.sort());
}

/** An answer may have gained fields, and the list of games may have grown, also in a message. */
function withAdditions(body: unknown, answered: unknown) {
  if (Array.isArray(body)) return [...body, ...(answered as unknown[]).slice(body.length)];
  const { detail } = body as { detail?: string };
  if (!detail?.includes('must be one of')) return body;
  return { ...(body as object), detail: expect.stringContaining(detail.slice(0, -1)) };
}

describe.each(STORES)('what release 1 stored, on the %s store', (store) => {
  it('opens whole', async () => {
    const server = await openStored(store);
    await expectWholeExport(server);
    expect(server.output.stdout).not.toContain('"level":"warn"');
  });

  it('is imported whole from its export', async () => {
    const server = await startAt(now, 'Asia/Seoul', await flagsFor(store));
    const { body } = await server.admin('POST', '/import', fixture('export.json'));
    expect(body).toEqual({ imported: 13, skipped: 0 });
    await expectWholeExport(server);
  });

  it.each([
    ['without sign-on', sites[0]],
    ['with sign-on', sites[1]],
  ])('gives the answers that release 1 gave, %s', async (_, { flags, calls }) => {
    const server = await openStored(store, flags);
    for (const { request, answer } of calls) {
      const { method, path, headers, body } = request;
      const answered = await server.request(path, {
        method,
        headers: { ...(body !== undefined && { 'Content-Type': 'application/json' }), ...headers },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      });
      // The CSV has gained a last column.
      if (typeof answered.body === 'string')
        answered.body = answered.body.replace(/,[^,\r]*\r\n/g, '\r\n');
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
