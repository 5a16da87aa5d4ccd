import process from 'node:process';
import { buildIfStale } from './lib/build.mjs';
import { installIfStale } from './lib/install.mjs';
import { root, run } from './lib/run.mjs';

installIfStale();
buildIfStale();

const { build } = await import('esbuild');
await build({
  absWorkingDir: root,
  entryPoints: { main: 'bench/main.ts', 'empty-nest': 'bench/server/empty-nest.ts' },
  outdir: 'tmp/bench',
  bundle: true,
  packages: 'external',
  platform: 'node',
});
run(process.execPath, ['tmp/bench/main.js', ...process.argv.slice(2)]);
