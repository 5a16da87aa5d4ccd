import process from 'node:process';
import { buildIfStale } from './lib/build.mjs';
import { installIfStale } from './lib/install.mjs';

installIfStale();
buildIfStale();

// A signal to npm reaches only the shell that it started, and Debian's dies without passing it on.
const parent = process.ppid;
setInterval(() => {
  if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
}, 200).unref();

// The server runs in this process, so that flags and signals reach it unchanged.
await import(new URL('../dist/api/main.js', import.meta.url).href);
