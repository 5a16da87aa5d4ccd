import process from 'node:process';
import { installIfStale } from './lib/install.mjs';
import { runNx } from './lib/run.mjs';

installIfStale();
runNx(process.argv.slice(2));
