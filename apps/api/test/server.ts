import { RUNS_2048 } from '@breakroom/testing';
import { sharedPostgres } from '@breakroom/testing/postgres';
import { ADMIN_TOKEN, stoppedClock } from '@breakroom/testing/site';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const COMMAND = resolve('dist/api/main.js');
export { ADMIN_TOKEN };
const children = new Set<ChildProcess>();
const scratch = mkdtempSync(join(tmpdir(), 'breakroom-'));

afterAll(async () => {
  await Promise.all([...children].map((child) => stop(child, 'SIGKILL')));
  rmSync(scratch, { recursive: true, force: true });
});

export const newFolder = () => mkdtempSync(join(scratch, 'data-'));

export const scoreFileIn = (folder: string) => join(folder, 'highscores.json');

export const savedScoresIn = (folder: string) =>
  JSON.parse(readFileSync(scoreFileIn(folder), 'utf8')).scores;

export function knownSubmission(index: number, name = 'Ada') {
  const { seed, inputs, score } = RUNS_2048[index]!;
  return { name, rules: 1, seed, inputs, score };
}

interface LaunchOptions {
  env?: Record<string, string>;
  /** A command that sets the scene and then runs its remaining arguments. */
  wrapper?: string[];
  /** Another build of the server. */
  command?: string;
}

function launch(args: string[], { env, wrapper = [], command = COMMAND }: LaunchOptions) {
  const [program, ...rest] = [...wrapper, process.execPath, command, ...args];
  const child = spawn(program!, rest, { cwd: scratch, env: { PATH: process.env['PATH'], ...env } });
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

  async function request(path: string, init?: RequestInit) {
    const response = await fetch(`${url}${path}`, init);
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('Content-Type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  const post = (body: string | Buffer, type = 'application/json', game = '2048', headers = {}) =>
    request(`/api/v1/games/${game}/scores`, {
      method: 'POST',
      headers: { 'Content-Type': type, ...headers },
      body: body as BodyInit,
    });

  return {
    url,
    pid: child.pid!,
    output,
    request,
    post,
    submit: (submission: unknown) => post(JSON.stringify(submission)),
    submitTo: (game: string, submission: unknown) =>
      post(JSON.stringify(submission), 'application/json', game),
    submitWith: (headers: object, submission: unknown) =>
      post(JSON.stringify(submission), 'application/json', '2048', headers),
    admin: (method: string, path: string, body?: string | Buffer) =>
      request(`/api/v1${path}`, {
        method,
        headers: { Authorization: `Bearer ${ADMIN_TOKEN}`, 'Content-Type': 'application/json' },
        body: body as BodyInit,
      }),
    log: () =>
      output.stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    scores: async (query = '') => (await request(`/api/v1/games/2048/scores?${query}`)).body,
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

/** With a clock that stands at `time` until it is set again. */
export async function startAt(time: string, zone = 'Asia/Seoul', flags: string[] = []) {
  const { setClock, env } = stoppedClock(join(newFolder(), 'clock'), time);
  const server = await startWith(['--time-zone', zone, ...flags], { env });
  const read = async (path: string) => (await server.request(`/api/v1/games/2048/${path}`)).body;
  return { ...server, setClock, read };
}

export const postgres = sharedPostgres();

export const flagsFor = async (store: string) =>
  store === 'file' ? [] : ['--database-url', await (await postgres()).newDatabase()];

export type Server = Awaited<ReturnType<typeof startServer>>;

export function problem(status: number, detail: string | RegExp) {
  const matches =
    typeof detail === 'string' ? expect.stringContaining(detail) : expect.stringMatching(detail);
  return {
    status,
    body: { type: 'about:blank', title: expect.any(String), status, detail: matches },
  };
}
