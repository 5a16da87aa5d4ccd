import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { newFolder } from './server';

// A process of its own, because Jest cannot load the build's ES module.
const BUILD = `
  import { build } from 'esbuild';
  import { API_BUNDLE } from './tools/lib/api-bundle.mjs';
  const [, outdir, contents] = process.argv;
  const setup = ({ onLoad }) => onLoad({ filter: /api.src.games.ts$/ }, () => ({ contents }));
  await build({ ...API_BUNDLE, outdir, plugins: [{ name: 'games', setup }, ...API_BUNDLE.plugins] });
`;

/** Builds the server with `source` in place of games.ts, and gives the command to run. */
export function buildWithGames(source: string) {
  const root = newFolder();
  mkdirSync(join(root, 'dist'));
  for (const path of ['package.json', 'node_modules', 'dist/portal']) {
    symlinkSync(resolve(path), join(root, path));
  }
  const folder = join(root, 'dist/api');
  execFileSync(process.execPath, ['--input-type=module', '--eval', BUILD, folder, source]);
  return join(folder, 'main.js');
}
