import { buildIfStale } from './lib/build.mjs';

buildIfStale();
