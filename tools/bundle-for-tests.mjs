// Builds the command in a second or two, with the portal's plain files in place of its build.
import { build } from 'esbuild';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { API_BUNDLE } from './lib/api-bundle.mjs';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to build in.');

await build({ ...API_BUNDLE, outdir: join(folder, 'dist/api') });
await build({ ...API_BUNDLE, entryPoints: ['libs/server/test/replay-worker.ts'], outdir: folder });
const portal = join(folder, 'dist/portal');
cpSync('package.json', join(folder, 'package.json'));
cpSync('apps/portal/public', portal, { recursive: true });
cpSync('apps/portal/src/index.html', join(portal, 'index.html'));
writeFileSync(join(portal, 'preloads.json'), '{}');
writeFileSync(join(portal, 'ngsw.json'), '{"assetGroups": [{"urls": []}], "hashTable": {}}');
