import { buildIfStale } from './lib/build.mjs';
import { installIfStale } from './lib/install.mjs';

installIfStale();
buildIfStale();

// The server runs in this process, so that flags and signals reach it unchanged.
await import(new URL('../dist/api/main.js', import.meta.url).href);
