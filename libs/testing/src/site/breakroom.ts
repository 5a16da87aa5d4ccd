import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ADMIN_TOKEN = 'correct-horse-battery';

/** The built server on a temporary folder. After a `stop`, `start` brings it back on its port. */
export async function startBreakroom(flags: string[] = [], nodeFlags: string[] = [], env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'breakroom-site-'));
  let server: ChildProcess | undefined;
  let url = '';
  const kill = () => server?.kill('SIGKILL');

  async function start(build = 'dist') {
    const port = url ? new URL(url).port : '0';
    const command = [resolve(build, 'api/main.js'), '--port', port, '--data-dir', folder, ...flags];
    const child = spawn(process.execPath, [...nodeFlags, ...command], {
      stdio: ['ignore', 'pipe', 'inherit'],
      env: { BREAKROOM_ADMIN_TOKEN: ADMIN_TOKEN, ...env },
    });
    server = child;
    url = await new Promise((resolve, reject) => {
      child.stdout.on('data', function findUrl(text) {
        const [, found] = /running at (\S+)/.exec(String(text)) ?? [];
        if (!found) return;
        child.stdout.off('data', findUrl);
        resolve(found);
      });
      child.on('exit', () => reject(new Error('The server did not start.')));
    });
    child.stdout.resume();
  }

  async function stop(signal: NodeJS.Signals = 'SIGKILL') {
    if (server?.kill(signal)) await once(server, 'exit');
    server = undefined;
  }

  process.on('exit', kill);
  await start();
  const headers = { 'Content-Type': 'application/json', 'X-Admin-Token': ADMIN_TOKEN };
  const callApi = (path: string, body?: unknown, method = body ? 'POST' : 'GET') =>
    fetch(`${url}api/v1/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    }).then((response) => response.json());

  return {
    url,
    folder,
    start,
    stop,
    callApi,
    pid: () => server!.pid!,
    removeSince: (time: string) =>
      fetch(`${url}api/v1/scores?since=${time}`, { method: 'DELETE', headers }),
    async dispose() {
      await stop();
      process.off('exit', kill);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Breakroom = Awaited<ReturnType<typeof startBreakroom>>;
