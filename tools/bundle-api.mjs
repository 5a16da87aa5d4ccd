import { build, context } from 'esbuild';
import process from 'node:process';
import { API_BUNDLE } from './lib/api-bundle.mjs';

if (process.argv.includes('--watch')) await (await context(API_BUNDLE)).watch();
else await build(API_BUNDLE);
