import { gzipAsync as zopfli } from '@gfx/zopfli';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzipSync } from 'node:zlib';

const COMPRESSIBLE = /\.(css|html|js|json|svg|txt|webmanifest)$/;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to compress.');

for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (!COMPRESSIBLE.test(name)) continue;
  const file = join(folder, name);
  const bytes = readFileSync(file);
  // The last few percent take most of the time, and only the games have a use for them.
  const isDocs = name.startsWith('api-docs');
  const params = { [constants.BROTLI_PARAM_QUALITY]: isDocs ? 6 : constants.BROTLI_MAX_QUALITY };
  const [brotli, gzip] = await Promise.all([
    promisify(brotliCompress)(bytes, { params }),
    // Browsers ask for brotli only over https and on localhost.
    isDocs ? gzipSync(bytes) : zopfli(bytes, { numiterations: 5 }),
  ]);
  writeFileSync(`${file}.br`, brotli);
  writeFileSync(`${file}.gz`, gzip);
}
