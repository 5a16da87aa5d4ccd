import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs the built server on a temporary data folder, and lets tests stop and start it. */
export async function serverTasks(root: string) {
  const folder = mkdtempSync(join(tmpdir(), 'breakroom-e2e-'));
  let server: ChildProcess | undefined;
  let port = '0';

  async function startServer() {
    const flags = ['--host', '127.0.0.1', '--port', port, '--data-dir', folder];
    const child = spawn(process.execPath, [join(root, 'dist/api/main.js'), ...flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    server = child;
    port = await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => resolve(/:(\d+)\//.exec(String(text))?.[1] ?? port));
      child.on('exit', () => reject(new Error('The server did not start.')));
    });
    return null;
  }

  async function stopServer() {
    if (server?.kill('SIGKILL')) await once(server, 'exit');
    server = undefined;
    return null;
  }

  async function dispose() {
    await stopServer();
    rmSync(folder, { recursive: true, force: true });
  }

  process.on('exit', () => server?.kill('SIGKILL'));
  await startServer();
  return {
    url: `http://127.0.0.1:${port}`,
    dispose,
    tasks: {
      startServer,
      stopServer,
      resetServer: () => dispose().then(startServer),
      savedScores: () => JSON.parse(readFileSync(join(folder, 'highscores.json'), 'utf8')).scores,
    },
  };
}
