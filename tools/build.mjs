import { buildIfStale } from './lib/build.mjs';
import { installIfStale } from './lib/install.mjs';

installIfStale();
buildIfStale();
