import { readFile } from 'node:fs/promises';
import ts from 'typescript';

/**
 * Nest injects and validates by the declared types, which only TypeScript's own compiler records.
 * @type {import('esbuild').Plugin}
 */
const decoratorMetadata = {
  name: 'decorator-metadata',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!source.includes('@nestjs/')) return undefined;
      const { outputText } = ts.transpileModule(source, {
        fileName: path,
        compilerOptions: {
          target: ts.ScriptTarget.ES2022,
          experimentalDecorators: true,
          emitDecoratorMetadata: true,
          inlineSourceMap: true,
        },
      });
      return { contents: outputText };
    });
  },
};

/** @satisfies {import('esbuild').BuildOptions} */
export const API_BUNDLE = {
  entryPoints: [
    'apps/api/src/main.ts',
    'apps/api/src/replay-worker.ts',
    'libs/storage/src/folder/sqlite-thread.mjs',
  ],
  entryNames: '[name]',
  loader: { '.mjs': 'copy' },
  outdir: 'dist/api',
  tsconfig: 'apps/api/tsconfig.app.json',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  banner: { js: '#!/usr/bin/env node' },
  plugins: [decoratorMetadata],
};
