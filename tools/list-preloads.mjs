import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

// Lists the chunks that each lazy page needs, so that the server can name them in that page's HTML.
// `NAME-page.ts` is listed as NAME, and a family's `game-page.ts` as the family.
const PAGE_SOURCE =
  /^libs\/games\/([\w-]+)\/.*\/game-page\.ts$|\/([\w-]+(?=-page)|lobby)(?:-page)?\.ts$/;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of the build.');

/** @type {(text: string) => { outputs: import('esbuild').Metafile['outputs'] }} */
const parse = JSON.parse;
const { outputs } = parse(readFileSync(join(folder, 'stats.json'), 'utf8'));

/** @type {(chunk: string) => string[]} */
const withImports = (chunk) => [
  chunk,
  ...(outputs[chunk]?.imports ?? [])
    .filter(({ kind }) => kind === 'import-statement')
    .flatMap(({ path }) => withImports(path)),
];

const preloads = Object.entries(outputs).flatMap(([chunk, { inputs }]) =>
  Object.keys(inputs).flatMap((source) => {
    const [, library, page = library] = PAGE_SOURCE.exec(source) ?? [];
    // A page's inline styles are listed too, as a file that is never written.
    return page && chunk.endsWith('.js') ? [[page, [...new Set(withImports(chunk))]]] : [];
  }),
);
writeFileSync(join(folder, 'preloads.json'), JSON.stringify(Object.fromEntries(preloads)));
rmSync(join(folder, 'stats.json'));
