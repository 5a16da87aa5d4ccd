import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Client } from 'pg';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const debianVersions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
const programs = [
  ...(process.env['PATH'] ?? '').split(delimiter),
  ...debianVersions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
].find((folder) => existsSync(join(folder, 'initdb')));

export const HAS_POSTGRES = programs !== undefined;
export const STORES = HAS_POSTGRES ? ['file', 'postgres'] : ['file'];

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function runSql(url: string, text: string) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** A PostgreSQL server of the caller's own, in a temporary folder, which it may stop and start. */
export async function startPostgres() {
  if (!programs) throw new Error('PostgreSQL is not installed: initdb is not on the PATH.');
  const folder = mkdtempSync(join(tmpdir(), 'breakroom-postgres-'));
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const options = { ...nobody, cwd: folder };
  const setUp = ['-D', folder, '-U', 'tester', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'];
  execFileSync(join(programs, 'initdb'), setUp, options);

  const port = await freePort();
  const urlOf = (database: string) => `postgres://tester@127.0.0.1:${port}/${database}`;
  let server: ChildProcess | undefined;

  async function start() {
    const flags = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-N', '300'];
    const child = spawn(join(programs!, 'postgres'), flags, options);
    server = child;
    let log = '';
    await new Promise<void>((resolve, reject) => {
      child.stderr.on('data', (text) => {
        if ((log += text).includes('ready to accept connections')) resolve();
      });
      child.on('exit', () => reject(new Error(`PostgreSQL did not start: ${log}`)));
    });
  }

  /** As abruptly as a crash. */
  async function stop() {
    if (server?.kill('SIGQUIT')) await once(server, 'exit');
    server = undefined;
  }

  await start();
  return {
    start,
    stop,
    urlOf,
    newDatabase: () => createDatabase(urlOf('postgres'), ''),
    async dispose() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** An empty database, on the server that every spec shares. */
export const newDatabase = (settings = '') =>
  createDatabase(process.env['TEST_POSTGRES']!, settings);

async function createDatabase(serverUrl: string, settings: string) {
  const name = `test_${randomBytes(8).toString('hex')}`;
  await runSql(serverUrl, `create database ${name} ${settings}`);
  return new URL(name, serverUrl).href;
}

/** Tests that have no file store twin. Where they cannot run, the report counts them as skipped. */
export function withPostgres(tests: () => void) {
  (HAS_POSTGRES ? describe : describe.skip)('with PostgreSQL', tests);
}
