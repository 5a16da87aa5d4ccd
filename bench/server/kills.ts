import { createRandom, nextInt } from '@breakroom/engine';
import { numberedSeed, paddedRun } from '@breakroom/testing';
import { ADMIN_TOKEN, startBreakroom, type Breakroom } from '@breakroom/testing/site';
import { readFileSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { report } from '../measure';
import { NO_LIMIT, entriesOf } from './load';

const KILLS = 200;
const RUNS_AN_IMPORT = 60;
const IMPORTS_KEPT = 3;
const random = createRandom(numberedSeed(1));

type Entries = ReturnType<typeof entriesOf>;

/** Under one name, so that one request removes them. */
function newEntries(round: number) {
  const runs = Array.from({ length: RUNS_AN_IMPORT }, (_, index) => ({
    ...paddedRun(round * RUNS_AN_IMPORT + index, nextInt(random, 12) / 1000),
    name: `Round ${round}`,
  }));
  return entriesOf(runs, 'brick-breaker');
}

/** Kills the server at one of its next few changes to the log or the score files. */
function killWhileWriting(site: Breakroom, files: RegExp, within: number) {
  let changes = nextInt(random, within);
  return new Promise<void>((resolve) => {
    let quiet: NodeJS.Timeout | undefined;
    const kill = () => {
      watcher.close();
      clearTimeout(quiet);
      resolve(site.stop());
    };
    const watcher = watch(site.folder, (_, name) => {
      if (!files.test(name ?? '')) return;
      clearTimeout(quiet);
      if (changes-- === 0) kill();
      else quiet = setTimeout(kill, 200);
    });
  });
}

export async function benchKills() {
  const site = await startBreakroom(NO_LIMIT);
  const logBytes = () => statSync(join(site.folder, 'replays.jsonl')).size;
  const held: Entries[] = [];
  const cutShort = { import: 0, compaction: 0 };
  let faults = 0;

  /** Whether the site has exactly these entries, each with its run. */
  async function holds(imports: Entries[]) {
    const essence = (entries: Entries) =>
      entries.map(({ seed, score, replay }) => `${seed} ${score} ${replay?.inputs}`).sort();
    return isDeepStrictEqual(
      essence((await site.callApi('export')).scores),
      essence(imports.flat()),
    );
  }

  for (let round = 0; round < KILLS; round++) {
    if (held.length < IMPORTS_KEPT) {
      const scores = newEntries(round);
      const killing = killWhileWriting(site, /^(replays|highscores\.json(\.tmp)?$)/, 10);
      const answer = await site.callApi('import', { version: 1, scores }).catch(() => undefined);
      await killing;
      await site.start();
      if (!answer) cutShort.import++;
      if (!(await holds([...held, scores])) && (answer || !(await holds(held)))) faults++;
      await site.callApi('import', { version: 1, scores });
      held.push(scores);
      if (!(await holds(held))) faults++;
    } else {
      const [{ name }] = held.shift() as [Entries[number]];
      const before = logBytes();
      const killing = killWhileWriting(site, /^replays/, 6);
      const removal = await fetch(`${site.url}api/v1/scores?name=${name}`, {
        method: 'DELETE',
        headers: { 'X-Admin-Token': ADMIN_TOKEN },
      });
      await killing;
      if (logBytes() >= before) cutShort.compaction++;
      await site.start();
      if (!removal.ok || !(await holds(held))) faults++;
    }
    // The log must be at rest, or the next kill could come before its request.
    await untilCompact(site);
  }
  report(
    `${KILLS} kills, of which ${cutShort.import} cut an import short and ${cutShort.compaction} a compaction`,
    `${faults} lost, doubled or changed an entry`,
    '0',
    faults === 0,
  );
  await site.dispose();
}

/** Until the log has one line for each entry. */
async function untilCompact(site: Breakroom) {
  const { length } = (await site.callApi('export')).scores;
  for (let tries = 0; tries < 200; tries++) {
    const log = readFileSync(join(site.folder, 'replays.jsonl'), 'latin1');
    if (log.split('\n').length === length + 1) return;
    await sleep(50);
  }
  throw new Error('The log was not compacted.');
}
