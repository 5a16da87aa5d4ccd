import { build } from 'esbuild';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { newFolder } from './server';

/** Builds the server with `source` in place of games.ts, and gives the command to run. */
export async function buildWithGames(source: string) {
  const root = newFolder();
  mkdirSync(join(root, 'dist'));
  for (const path of ['package.json', 'node_modules', 'dist/portal']) {
    symlinkSync(resolve(path), join(root, path));
  }
  await build({
    entryPoints: ['apps/api/src/main.ts', 'apps/api/src/replay-worker.ts'],
    tsconfig: 'apps/api/tsconfig.app.json',
    bundle: true,
    packages: 'external',
    platform: 'node',
    outdir: join(root, 'dist/api'),
    plugins: [
      {
        name: 'other-games',
        setup: ({ onLoad }) =>
          onLoad({ filter: /api.src.games\.ts$/ }, () => ({ contents: source })),
      },
    ],
  });
  return join(root, 'dist/api/main.js');
}
