import { runSql } from '@breakroom/testing/postgres';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flagsFor, newFolder, startAt, type Server } from './server';

const FIXTURES = 'libs/testing/fixtures';

export const fixtureOf = (release: string, name: string) =>
  readFileSync(join(FIXTURES, release, name), 'utf8');

/** Today's server, on a copy of the data folder or the database that a release left. */
export async function openStored(
  release: string,
  now: string,
  store: string,
  flags: string[] = [],
) {
  const folder = newFolder();
  const [, databaseUrl] = await flagsFor(store);
  if (databaseUrl) await runSql(databaseUrl, fixtureOf(release, 'database.sql'));
  else cpSync(join(FIXTURES, release, 'data'), folder, { recursive: true });
  const stored = databaseUrl ? ['--database-url', databaseUrl] : ['--data-dir', folder];
  return startAt(now, 'Asia/Seoul', [...stored, ...flags]);
}

export async function expectWholeExport(release: string, server: Server) {
  const byId = (a: { id: string }, b: { id: string }) => a.id.localeCompare(b.id);
  const [was, is] = [
    JSON.parse(fixtureOf(release, 'export.json')),
    (await server.admin('GET', '/export')).body,
  ];
  for (const list of ['scores', 'players', 'cups'])
    expect((is[list] ?? []).sort(byId)).toMatchObject((was[list] ?? []).sort(byId));
  expect(is.removed.sort()).toEqual(was.removed.sort());
}
