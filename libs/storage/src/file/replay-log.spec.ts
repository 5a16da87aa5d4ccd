import { PROPERTY_RUNS } from '@breakroom/testing';
import fc from 'fast-check';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openFileStore } from '..';
import { fileStoreScene } from '../../test/file-store-scene';
import { verified } from '../../test/scores';
import { linesFor } from './replay-line';
import { ReplayLog } from './replay-log';

const scene = fileStoreScene();
const logPath = () => join(scene.folder, 'replays.jsonl');
const loggedInputs = () => readFileSync(logPath(), 'utf8').match(/(?<="inputs":")\w+/g) ?? [];

async function untilLogged(expected: string[]) {
  for (let tries = 0; tries < 200 && loggedInputs().join() !== expected.join(); tries++) {
    await setTimeout(50);
  }
  return loggedInputs();
}

/** The file as a crash could leave it: with none of each write, either half of it, or all. */
async function watchWrites() {
  const handle = await open(logPath());
  const prototype = Object.getPrototypeOf(handle);
  await handle.close();
  const { write } = prototype;
  const states: Buffer[] = [];
  const spy = jest.spyOn(prototype, 'write').mockImplementation(async function (
    this: unknown,
    ...given
  ) {
    const [bytes, start, length, position] = given as [Buffer, number, number, number];
    const before = readFileSync(logPath());
    const secondHalfOnly = Buffer.concat([before], Math.max(before.length, position + length));
    bytes.copy(secondHalfOnly, position + (length >> 1), start + (length >> 1));
    states.push(before, secondHalfOnly);
    await write.call(this, bytes, start, length >> 1, position);
    states.push(readFileSync(logPath()));
    const result = await write.apply(this, given);
    states.push(readFileSync(logPath()));
    return result;
  });
  return { states, stop: () => spy.mockRestore() };
}

async function compact(log: ReplayLog) {
  for (let start: number | undefined = 0; start !== undefined;)
    start = await log.compactFrom(start);
}

it('compacts to just the runs in use, and has each of them wherever a crash stops it', async () => {
  const line = fc.record({ length: fc.oneof(fc.constant(9), fc.nat(900)), isKept: fc.boolean() });
  const property = fc.asyncProperty(
    fc.array(line, { minLength: 3, maxLength: 24, size: 'max' }),
    async (shapes) => {
      const all = shapes.map(({ length, isKept }, seed) => {
        const { run, ...fields } = verified({ seed, inputs: 'LRUD'[seed % 4]!.repeat(length) });
        const record = { id: String(seed), ...fields, ...run };
        return { run, isKept, record, replay: { rules: run.rules, inputs: run.inputs } };
      });
      const kept = all.filter(({ isKept }) => isKept);
      const runsIn = (log: ReplayLog) => Promise.all(kept.map(({ record }) => log.read(record)));
      const unused = linesFor(all.filter(({ isKept }) => !isKept)).map(({ key }) => key);
      const packed = linesFor(kept).map(({ bytes }) => `${bytes}\n`);

      rmSync(logPath(), { force: true });
      const log = await ReplayLog.open(logPath());
      await log.stage(linesFor(all));
      await log.commit();
      log.forget(unused);
      const { bytes, stepBytes } = log.sizeWith();
      const { states, stop } = await watchWrites();
      await compact(log).finally(stop);
      expect(await runsIn(log)).toEqual(kept.map(({ run }) => run));
      await log.close();
      expect(readFileSync(logPath(), 'utf8')).toBe(packed.join(''));

      for (const state of states) {
        expect(state.length).toBeLessThanOrEqual(bytes + stepBytes);
        writeFileSync(logPath(), state);
        const restarted = await ReplayLog.open(logPath());
        restarted.forget(unused);
        await compact(restarted);
        expect(await runsIn(restarted)).toEqual(kept.map(({ run }) => run));
        await restarted.close();
      }
    },
  );
  await fc.assert(property, { ...PROPERTY_RUNS, numRuns: 12 });
});

it.each([
  ['while it runs', () => undefined],
  ['after a restart', () => scene.open()],
])('drops the runs of raised and removed entries %s', async (_, then) => {
  const store = await scene.open();
  await store.submit(verified({ seed: 1, inputs: 'removed', name: 'Spam' }));
  await store.submit(verified({ seed: 2, inputs: 'low' }));
  await store.submit(verified({ seed: 3, inputs: 'kept' }));
  await store.submit(verified({ seed: 2, inputs: 'high', score: 8 }));
  await store.remove({ name: 'Spam' });
  await then();

  expect(await untilLogged(['kept', 'high'])).toEqual(['kept', 'high']);
});

it('keeps the run of an entry that a hand edit has changed, for when it is changed back', async () => {
  await (await scene.open()).submit(verified({ seed: 1, inputs: 'edited' }));
  await scene.close();
  const original = scene.text();
  scene.write(original.replace('"score": 4', '"score": 40'));
  const store = await scene.open();
  await store.submit(verified({ seed: 2, inputs: 'removed', name: 'Spam' }));
  await store.remove({ name: 'Spam' });
  await untilLogged(['edited']);
  await scene.close();
  scene.write(original);

  expect(await (await scene.open()).list({ game: '2048' }, { limit: 9 })).toMatchObject([
    { verified: true },
  ]);
});

it('takes an import again in the room of its killed attempt, whatever was refused between', async () => {
  const archiveOf = (count: number) => ({
    removed: [],
    records: Array.from({ length: count }, (_, seed) => {
      const { run, ...fields } = verified({ seed, inputs: 'L'.repeat(10_000) });
      return {
        record: { id: `a${seed}`, ...fields, ...run, inputs: undefined },
        replay: { rules: 1, inputs: run.inputs },
      };
    }),
  });
  const killed = linesFor(archiveOf(7).records)
    .map(({ bytes }) => `${bytes}\n`)
    .join('');
  writeFileSync(logPath(), killed);
  const store = await openFileStore(scene.folder, jest.fn(), 100_000);

  await expect(store.importBatches([archiveOf(20).records], [])).rejects.toThrow('--max-storage');
  expect(await store.room()).toMatchObject({ isFull: false });
  expect(await store.importBatches([archiveOf(7).records], [])).toEqual({ imported: 7, skipped: 0 });
  await store.close();
  expect(readFileSync(logPath(), 'utf8')).toBe(killed);
});
