import { renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A server that is given `env` has a clock that stands at `time` until it is set again. */
export function stoppedClock(file: string, time: string) {
  // The server may be logging its last answer, and must never find the file empty.
  const setClock = (to: string) => {
    writeFileSync(`${file}.next`, to);
    renameSync(`${file}.next`, file);
  };
  setClock(time);
  const script = pathToFileURL(resolve('libs/testing/src/site/shifted-clock.mjs'));
  return { setClock, env: { CLOCK_FILE: file, NODE_OPTIONS: `--import ${script}` } };
}
