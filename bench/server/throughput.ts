import { playBricks } from '@breakroom/testing';
import type { Breakroom } from '@breakroom/testing/site';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { alternate, figure, report } from '../measure';
import { BOARD_PATH, NO_LIMIT, newSubmissions, onEachStore, rateOf, startFilled } from './load';

const ENTRIES = 3000;
const READS = 10_000;
const SUBMISSIONS = 3200;

async function startEmptyNest(site: Breakroom) {
  const top = JSON.stringify(await site.callApi('games/2048/scores'));
  const child = spawn(process.execPath, [join(__dirname, 'empty-nest.js'), top]);
  const [line] = await once(child.stdout, 'data');
  return { url: `${String(line).trim()}/${BOARD_PATH}`, stop: () => child.kill() };
}

function reportRatio(measure: string, rate: number, yardstick: number, of: string, target: number) {
  const ratio = rate / yardstick;
  report(
    measure,
    `${figure(rate)} a second, ${figure(ratio)}× ${of}`,
    `${target}×`,
    ratio >= target,
  );
}

export async function benchReads() {
  const site = await startFilled(ENTRIES);
  const empty = await startEmptyNest(site);
  const [own, unkept, yardstick] = await alternate(
    () => rateOf(site.url + BOARD_PATH, READS),
    () => rateOf(`${site.url}${BOARD_PATH}?n=[<id>]`, READS),
    () => rateOf(empty.url, READS),
  );
  reportRatio('Top-10 reads, file', own, yardstick, 'an empty Nest route', 1);
  report(
    'The same, each from the database',
    `${figure(unkept)} a second, ${figure(unkept / yardstick)}×`,
  );
  empty.stop();
  await site.dispose();

  const besieged = await startFilled(ENTRIES, NO_LIMIT);
  const read = () => rateOf(besieged.url + BOARD_PATH, READS);
  const largest = largestSubmission();
  const [usual, busy] = await alternate(read, () => whileSending(besieged, largest, read));
  reportRatio('Reads while a client sends four-hour, 4 MB runs', busy, usual, 'the usual', 0.5);
  await besieged.dispose();
}

function largestSubmission() {
  for (let seed = 0; ; seed++) {
    const { run, state } = playBricks(seed, { until: () => false });
    if (state.lives > 0)
      return Buffer.from(JSON.stringify({ name: 'Ada', ...run }).padEnd(4 * 2 ** 20));
  }
}

async function whileSending(site: Breakroom, body: Buffer, work: () => Promise<number>) {
  let isDone = false;
  async function keepSending() {
    while (!isDone) {
      const response = await fetch(`${site.url}api/v1/games/brick-breaker/scores`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: body as BodyInit,
      });
      const reply = await response.text();
      if (!response.ok) throw new Error(reply);
    }
  }
  return (await Promise.all([work().finally(() => (isDone = true)), keepSending()]))[0];
}

export function benchSubmissions() {
  return onEachStore(async (store, start) => {
    const site = await start(ENTRIES, NO_LIMIT);
    const empty = await startEmptyNest(site);
    const submitTo = (url: string) =>
      // Each connection prepares one request more than it sends.
      rateOf(
        url,
        SUBMISSIONS,
        newSubmissions(SUBMISSIONS + 64).map((one) => JSON.stringify(one)),
      );
    const [own, yardstick] = await alternate(
      () => submitTo(site.url + BOARD_PATH).finally(() => site.removeSince('2021-01-01')),
      () => submitTo(empty.url),
    );
    reportRatio(
      `Verified, durable submissions, ${store}`,
      own,
      yardstick,
      'an empty Nest route',
      store === 'file' ? 0.45 : 0.35,
    );
    empty.stop();
    await site.dispose();
  });
}
