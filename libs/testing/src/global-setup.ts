import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { HAS_PGBOUNCER, HAS_POSTGRES, startPostgres } from './postgres';

/** The shared server is never restarted, and holds hundreds of databases that are used once. */
const THROWAWAY = ['fsync=off', 'full_page_writes=off', 'autovacuum=off'];

/** Makes what the specs in Node share: a scratch folder, a build of the API, and one PostgreSQL. */
export default async function setUp() {
  if (!(HAS_POSTGRES && HAS_PGBOUNCER) && process.env['REQUIRE_POSTGRES'])
    throw new Error("REQUIRE_POSTGRES needs PostgreSQL's initdb and pgbouncer on the PATH.");
  const scratch = mkdtempSync(join(tmpdir(), 'breakroom-'));
  // Inside the workspace, where the build can find its packages.
  mkdirSync('tmp', { recursive: true });
  const build = mkdtempSync(resolve('tmp/test-build-'));
  execFileSync(process.execPath, ['tools/bundle-for-tests.mjs', build], { stdio: 'inherit' });
  const postgres = HAS_POSTGRES ? await startPostgres({ settings: THROWAWAY }) : undefined;
  Object.assign(process.env, {
    TEST_SCRATCH: scratch,
    TEST_BUILD: build,
    TEST_POSTGRES: postgres?.urlOf('postgres'),
  });

  Object.assign(globalThis, {
    async tearDown() {
      await postgres?.dispose();
      for (const folder of [scratch, build]) rmSync(folder, { recursive: true, force: true });
      const missing = postgres ? !HAS_PGBOUNCER && 'pgbouncer' : "PostgreSQL's initdb";
      if (missing) console.warn(`\nThe tests that need ${missing} on the PATH were LEFT OUT.`);
    },
  });
}
