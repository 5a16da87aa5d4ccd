import { knownSubmission, newFolder } from '@breakroom/testing/api';
import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { startServer } from '../../test/server';

it("gives a typed client, with which the docs' example compiles and posts a run", async () => {
  const server = await startServer();
  const cwd = newFolder();
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd, env: {} });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  await node(
    'node_modules/openapi-typescript/bin/cli.js',
    `${server.url}/api/v1/openapi.json`,
    '-o',
    'breakroom.d.ts',
  );

  const [, example] = /```ts\n(import createClient[^]+?)```/.exec(
    readFileSync('docs/api.md', 'utf8'),
  )!;
  const misuse = `
    // @ts-expect-error There is no such mode.
    () => client.GET('/games/{game}/scores', { params: { path: { game: 'chess' } } });
    // @ts-expect-error A run needs its seed and inputs.
    () => client.POST('/games/{game}/scores', { params: { path: { game: '2048' } }, body: { name: 'Ada', score: 4 } });`;
  writeFileSync(
    join(cwd, 'post.mts'),
    example!.replace('http://127.0.0.1:3000', server.url) + misuse,
  );
  const options = '--strict --module nodenext --target es2022 --types node'.split(' ');
  await node('node_modules/typescript/bin/tsc', ...options, 'post.mts').catch(({ stdout }) => {
    throw new Error(stdout);
  });

  await server.submit(knownSubmission(1, 'Bo'));
  expect((await node('post.mjs')).stdout).toBe('Rank 2\n');
  expect((await server.scores()).entries[1]).toMatchObject({ name: 'Ada', verified: true });
});
