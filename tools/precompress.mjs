import { gzipAsync } from '@gfx/zopfli';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { brotliCompressSync, gzipSync } from 'node:zlib';

const COMPRESSIBLE = /\.(css|html|js|json|svg|txt|webmanifest)$/;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to compress.');

for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (!COMPRESSIBLE.test(name)) continue;
  const file = join(folder, name);
  const bytes = readFileSync(file);
  writeFileSync(`${file}.br`, brotliCompressSync(bytes));
  // Browsers ask for brotli only over https and on localhost.
  // Zopfli's gzip is slow to make and a few percent smaller, which only the games have a use for.
  const isDocs = name.startsWith('api-docs');
  writeFileSync(
    `${file}.gz`,
    isDocs ? gzipSync(bytes) : await gzipAsync(bytes, { numiterations: 5 }),
  );
}
