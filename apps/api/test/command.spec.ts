import { knownSubmission, newFolder, scoreFileIn } from '@breakroom/testing/api';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand, startCommand, startServer } from './command';

const oneLine = (text: string) => expect.stringMatching(new RegExp(`^error: .*${text}.*\\n$`));

it('prints its version', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await runCommand(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

it('lists its flags and variables', async () => {
  expect(await runCommand(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--port[^]*PORT[^]*--host[^]*--data-dir[^]*BREAKROOM_DATA_DIR/),
  });
});

it('reads variables, prefers a flag to one, and creates the folder', async () => {
  const folder = join(newFolder(), 'new', '점수');
  const env = {
    PORT: '1',
    BREAKROOM_HOST: 'localhost',
    BREAKROOM_DATA_DIR: folder,
    DATABASE_URL: '',
  };
  const server = await startCommand(['--port', '0'], { env });

  expect(server.url).toMatch(/^http:\/\/localhost:\d{4,}$/);
  expect(existsSync(scoreFileIn(folder))).toBe(true);
});

it('prefers --data-dir to DATABASE_URL, and starts where TZ is an abbreviation', async () => {
  const env = { DATABASE_URL: 'postgres://127.0.0.1:1/none', TZ: 'EST' };
  const server = await startServer(newFolder(), { env });
  expect((await server.submit(knownSubmission(0))).status).toBe(201);
});

it('makes an admin token at the first start, keeps it, and says only where it is', async () => {
  const folder = newFolder();
  const path = join(folder, 'admin-token');
  const start = () => startCommand(['--port', '0', '--data-dir', folder]);
  const first = await start();
  const token = readFileSync(path, 'utf8').trim();
  expect([token.length, statSync(path).mode & 0o777]).toEqual([48, 0o600]);
  expect(first.output.stdout).toContain(path);
  expect(first.output.stdout).not.toContain(token);
  await first.stop();

  writeFileSync(path, `\ufeff${token}\r\n`);
  const second = await start();
  expect(
    (await second.request('/api/v1/admin', { headers: { 'X-Admin-Token': token } })).status,
  ).toBe(204);
  await second.stop();
  writeFileSync(path, 'short');
  expect((await runCommand(['--port', '0', '--data-dir', folder])).stderr).toEqual(
    oneLine('admin-token.*16 characters'),
  );
});

it.each([
  [['--port', 'abc'], {}, '--port.*0 to 65535'],
  [['--port', '65536'], {}, '--port.*0 to 65535'],
  [[], { PORT: '80.5' }, 'PORT.*0 to 65535'],
  [['--host', ''], {}, '--host.*empty'],
  [['--base-path', '/a/../b'], {}, '--base-path.*a path such as'],
  [['--base-path', 'https://example.com/a'], {}, '--base-path'],
  [['--max-storage', 'lots'], {}, '--max-storage.*a size'],
  [[], { BREAKROOM_TIME_ZONE: 'Asia/Busan' }, 'BREAKROOM_TIME_ZONE.*a time zone'],
  [['--time-zone', 'BST'], {}, '--time-zone.*abbreviation'],
  [['--time-zone', 'est'], {}, '--time-zone.*abbreviation'],
  [['--teams', 'Sales,,Design'], {}, '--teams'],
  [[], { BREAKROOM_ADMIN_TOKEN: '1234' }, 'BREAKROOM_ADMIN_TOKEN.*16 characters'],
  [['--rate-limit', '-1'], {}, '--rate-limit.*0 or more'],
  [['--trust-proxy', '1'], {}, '--trust-proxy.*hop count'],
  [['--trust-proxy', 'true'], {}, '--trust-proxy'],
  [['--trust-proxy', '10.0.0.0/33'], {}, '--trust-proxy'],
  [['--user-header', 'X-User'], {}, '--user-header needs --trust-proxy'],
  [['--name-header', 'X-Name'], {}, '--name-header needs --trust-proxy'],
  [['--admins', 'boss'], {}, '--admins needs --user-header'],
  [['--frame-ancestors', 'a; script-src *'], {}, '--frame-ancestors'],
  [['--cors-origins', '*'], {}, '--cors-origins.*wildcard'],
  [[], { DATABASE_URL: 'mysql://me:secret@db' }, 'DATABASE_URL(?!.*secret)'],
  [['--prot', '1'], {}, "unknown option '--prot'"],
])('ends with one line on %j and %j', async (args, env, cause) => {
  expect(await runCommand(args, { env })).toEqual({ code: 1, stdout: '', stderr: oneLine(cause) });
});

it('ends with one line on a busy port', async () => {
  const { port } = new URL((await startServer()).url);
  expect(await runCommand(['--port', port, '--data-dir', newFolder()])).toEqual({
    code: 1,
    stdout: '',
    stderr: oneLine(`${port}: the port is in use`),
  });
});

it('ends with one line when the data folder is a file', async () => {
  const file = join(newFolder(), 'file');
  writeFileSync(file, '');
  expect(await runCommand(['--port', '0', '--data-dir', file])).toEqual({
    code: 1,
    stdout: '',
    stderr: oneLine('Cannot use the data folder'),
  });
});

it('ends with one line when the score file cannot be opened', async () => {
  const folder = newFolder();
  writeFileSync(scoreFileIn(folder), '{"version": 2, "scores": []}');
  expect(await runCommand(['--port', '0', '--data-dir', folder])).toEqual({
    code: 1,
    stdout: '',
    stderr: oneLine('newer Breakroom'),
  });
});
