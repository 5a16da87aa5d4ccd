import { createRandom, nextInt } from '@breakroom/engine';
import { numberedSeed } from '@breakroom/testing';
import { Mix, apiClient, savedScoresIn } from '@breakroom/testing/api';
import { startBreakroom } from '@breakroom/testing/site';
import { setTimeout } from 'node:timers/promises';
import { report } from '../measure';
import { NO_LIMIT, SMALL_HEAP } from './load';

const KILLS = 300;
/** Upkeep begins half a second after a start, so some kills meet a snapshot too. */
const MAX_LIFE_MS = 800;

export async function benchKills() {
  const site = await startBreakroom(NO_LIMIT, SMALL_HEAP);
  const [server, mix, random] = [
    apiClient(site.url.slice(0, -1)),
    new Mix(3),
    createRandom(numberedSeed(1)),
  ];
  const cutShort = new Map<string, number>();
  let whole = 0;

  for (let kill = 1; kill <= KILLS; kill++) {
    const step = await mix.runUntilStopped(
      server,
      setTimeout(nextInt(random, MAX_LIFE_MS)).then(() => site.stop()),
    );
    await site.start();
    const outcome = await mix.settle(server, step);
    if (outcome === 'whole') whole++;
    else if (outcome !== 'absent') throw new Error(`After kill ${kill}: ${outcome}`);
    cutShort.set(step.kind, (cutShort.get(step.kind) ?? 0) + 1);

    const listed = (scores: { id: string; score: number; day?: string }[]) =>
      scores
        .flatMap(({ id, score, day }) => (day ? [] : `${id} ${score}`))
        .sort()
        .join();
    if (listed(savedScoresIn(site.folder)) !== listed((await site.callApi('export')).scores))
      throw new Error(`After kill ${kill}, highscores.json differs from what is served.`);
  }
  report(
    `${KILLS} kills, during: ${[...cutShort].map(([kind, count]) => `${kind} ${count}`).join(', ')}`,
    `${whole} of those changes were whole and the rest absent; none lost, doubled or half applied`,
    'None',
  );
  await site.dispose();
}
