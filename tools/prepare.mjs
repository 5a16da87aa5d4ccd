// npm runs this before it packs, for an install from git, and after any install in a checkout.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale } from './lib/build.mjs';
import { root } from './lib/run.mjs';

if (existsSync(join(root, 'node_modules/nx'))) buildIfStale();
else console.error('Not building, because the development dependencies are not installed.');
