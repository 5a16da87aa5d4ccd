import { build, context } from 'esbuild';
import process from 'node:process';

/** @type {import('esbuild').BuildOptions} */
const options = {
  entryPoints: ['apps/api/src/main.ts', 'apps/api/src/replay-worker.ts'],
  outdir: 'dist/api',
  tsconfig: 'apps/api/tsconfig.app.json',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  banner: { js: '#!/usr/bin/env node' },
};

if (process.argv.includes('--watch')) await (await context(options)).watch();
else await build(options);
