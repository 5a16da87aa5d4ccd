import type { Breakroom } from '@breakroom/testing/site';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { figure, millisecondsOf } from '../measure';
import { BOARD_PATH } from './load';

/** The most memory that the server has had so far, as Linux records it. */
export function peakMemoryOf(site: Breakroom) {
  const kibibytes = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${site.pid()}/status`, 'utf8'))![1];
  return `${figure((Number(kibibytes) * 1024) / 1e6)} MB`;
}

/** Makes a request again and again while `work` lasts. Any that fails ends the benchmark. */
export async function slowestDuring(work: Promise<unknown>, request: () => Promise<Response>) {
  let isDone = false;
  let slowest = 0;
  async function keepAsking() {
    while (!isDone) {
      const ms = await millisecondsOf(async () => {
        const response = await request();
        const text = await response.text();
        if (!response.ok) throw new Error(text);
      });
      slowest = Math.max(slowest, ms);
      await setTimeout(50);
    }
  }
  await Promise.all([work.finally(() => (isDone = true)), keepAsking()]);
  return slowest;
}

/** Each read has a new address, so that it reaches the database and no kept answer. */
export const slowestReadDuring = (site: Breakroom, work: Promise<unknown>) =>
  slowestDuring(work, () => fetch(`${site.url}${BOARD_PATH}?at=${performance.now()}`));
