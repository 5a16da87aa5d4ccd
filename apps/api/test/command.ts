import { ADMIN_TOKEN, apiClient, newFolder } from '@breakroom/testing/api';
import { newDatabase } from '@breakroom/testing/postgres';
import { stoppedClock } from '@breakroom/testing/site';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const COMMAND = join(process.env['TEST_BUILD']!, 'dist/api/main.js');
export const SIGN_ON = [
  '--trust-proxy',
  'loopback',
  '--user-header',
  'X-User',
  '--team-header',
  'X-Team',
];

const children = new Set<ChildProcess>();
afterAll(() => Promise.all([...children].map((child) => stop(child, 'SIGKILL'))));

interface LaunchOptions {
  env?: Record<string, string>;
  /** A command that sets the scene and then runs its remaining arguments. */
  wrapper?: string[];
}

function launch(args: string[], { env, wrapper = [] }: LaunchOptions) {
  const [program, ...rest] = [...wrapper, process.execPath, COMMAND, ...args];
  const child = spawn(program!, rest, {
    cwd: newFolder(),
    env: { PATH: process.env['PATH'], ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  children.add(child);
  child.on('close', () => children.delete(child));
  return { child, output };
}

async function stop(child: ChildProcess, signal: NodeJS.Signals) {
  child.kill(signal);
  if (children.has(child)) await once(child, 'close');
  return child.exitCode;
}

/** Runs the built command when it is expected to end by itself. */
export async function runCommand(args: string[], options: LaunchOptions = {}) {
  const { child, output } = launch(args, options);
  const [code] = await once(child, 'close');
  return { code, ...output };
}

export async function startCommand(args: string[], options: LaunchOptions = {}) {
  const { child, output } = launch(args, options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const match = /running at (\S+)\/ .*\n/.exec(output.stdout);
      if (match) resolve(match[1]!);
    });
    child.on('close', () => reject(new Error(`The server did not start: ${output.stderr}`)));
  });

  return {
    ...apiClient(url),
    pid: child.pid!,
    output,
    log: () =>
      output.stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    stop: (signal: NodeJS.Signals = 'SIGTERM') => stop(child, signal),
  };
}

export const startServer = (folder = newFolder(), options: LaunchOptions = {}) =>
  startWith(['--data-dir', folder], options);

/** On a free port and a new folder, with a token and no rate limit, unless `flags` say otherwise. */
export const startWith = (flags: string[], options: LaunchOptions = {}) =>
  startCommand(['--port', '0', '--data-dir', newFolder(), '--rate-limit', '0', ...flags], {
    ...options,
    env: { BREAKROOM_ADMIN_TOKEN: ADMIN_TOKEN, ...options.env },
  });

/** With a clock that stands at `time`, in Seoul. */
export function startAt(time: string, flags: string[] = []) {
  const { env } = stoppedClock(join(newFolder(), 'clock'), time);
  return startWith(['--time-zone', 'Asia/Seoul', ...flags], { env });
}

export const flagsFor = async (store: string) =>
  store === 'file' ? [] : ['--database-url', await newDatabase()];

export type Server = Awaited<ReturnType<typeof startServer>>;
