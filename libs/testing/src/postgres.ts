import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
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

const pgBouncer = [...(process.env['PATH'] ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);
/** PostgreSQL and PgBouncer refuse to run as root. */
const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export const HAS_PGBOUNCER = pgBouncer !== undefined;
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
export async function startPostgres({ hasTls = false, settings = [] as string[] } = {}) {
  if (!programs) throw new Error('PostgreSQL is not installed: initdb is not on the PATH.');
  const folder = mkdtempSync(join(tmpdir(), 'breakroom-postgres-'));
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const options = { ...nobody, cwd: folder };
  const setUp = ['-D', folder, '-U', 'tester', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'];
  execFileSync(join(programs, 'initdb'), setUp, options);
  if (hasTls) {
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
    execFileSync('openssl', request.split(' '), { ...options, stdio: 'ignore' });
  }

  const port = await freePort();
  const urlOf = (database: string) => `postgres://tester@127.0.0.1:${port}/${database}`;
  let server: ChildProcess | undefined;

  async function start() {
    const flags = [
      '-D',
      folder,
      '-h',
      '127.0.0.1',
      '-p',
      String(port),
      '-k',
      '',
      '-N',
      '300',
      ...(hasTls ? ['-l'] : []),
      ...settings.map((setting) => `--${setting}`),
    ];
    const child = spawn(join(programs!, 'postgres'), flags, options);
    server = child;
    await untilLogged(child, 'ready to accept connections');
  }

  /** As abruptly as a crash. */
  async function stop() {
    if (server?.kill('SIGQUIT')) await once(server, 'exit');
    server = undefined;
  }

  await start();
  return {
    folder,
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

/** A pool of one connection, in transaction mode, in front of a database. */
export async function startPgBouncer(databaseUrl: string) {
  const { port, pathname } = new URL(databaseUrl);
  const [folder, ownPort] = [mkdtempSync(join(tmpdir(), 'breakroom-pgbouncer-')), await freePort()];
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const settings = [
    '[databases]',
    `pooled = host=127.0.0.1 port=${port} dbname=${pathname.slice(1)} user=tester`,
    '[pgbouncer]',
    `listen_addr = 127.0.0.1\nlisten_port = ${ownPort}\nunix_socket_dir =`,
    'auth_type = any\npool_mode = transaction\ndefault_pool_size = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const child = spawn(pgBouncer!, ['pgbouncer.ini'], { ...nobody, cwd: folder });
  await untilLogged(child, 'process up');
  return {
    url: `postgres://tester@127.0.0.1:${ownPort}/pooled`,
    async stop() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}

function untilLogged(child: ChildProcess, readiness: string) {
  let log = '';
  return new Promise<void>((resolve, reject) => {
    child.stderr!.on('data', (text) => {
      if (!log.includes(readiness) && (log += text).includes(readiness)) resolve();
    });
    child.on('exit', () => reject(new Error(`${child.spawnfile} did not start: ${log}`)));
  });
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
