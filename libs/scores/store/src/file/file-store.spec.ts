import { PROPERTY_RUNS } from '@breakroom/testing';
import fc from 'fast-check';
import { fileStoreScene, verified } from '../../test/file-store-scene';
import type { Position } from '../score-store';

const scene = fileStoreScene();
const BOARD = { game: '2048' };

it('orders by higher score, then earlier date, and keeps each game apart', async () => {
  const store = await scene.open();
  await store.submit(
    verified({ seed: 1, score: 8, name: 'late', date: '2030-01-02T00:00:00.000Z' }),
  );
  await store.submit(
    verified({ seed: 2, score: 8, name: 'early', date: '2030-01-01T00:00:00.000Z' }),
  );
  await store.submit(verified({ seed: 3, score: 12, name: 'high' }));
  await store.submit(verified({ seed: 3, score: 99, name: 'elsewhere', game: 'other' }));

  expect((await store.list(BOARD, { limit: 10 })).entries).toMatchObject([
    { rank: 1, name: 'high' },
    { rank: 2, name: 'early' },
    { rank: 3, name: 'late' },
  ]);
});

it('pages through 250 equal scores with none repeated or missed', async () => {
  const store = await scene.open();
  await Promise.all(Array.from({ length: 250 }, (_, seed) => store.submit(verified({ seed }))));

  const ids = [];
  let after: Position | undefined;
  for (let hasMore = true; hasMore;) {
    const page = await store.list(BOARD, { limit: 7, after });
    ids.push(...page.entries.map(({ id }) => id));
    ({ hasMore } = page);
    after = page.entries.at(-1);
  }
  expect(new Set(ids).size).toBe(250);
  expect(ids).toEqual(ids.toSorted());
});

it("goes on with each player's best after a position", async () => {
  const store = await scene.open();
  const names = ['Ada', 'Grace', 'ada', 'Alan'];
  await Promise.all(
    names.map((name, seed) => store.submit(verified({ seed, name, score: 100 - seed }))),
  );

  const first = await store.list(BOARD, { limit: 2, distinct: true });
  expect(
    await store.list(BOARD, { limit: 2, distinct: true, after: first.entries[1] }),
  ).toMatchObject({
    entries: [{ rank: 3, name: 'Alan' }],
    hasMore: false,
  });
});

it('makes one entry of 20 concurrent copies', async () => {
  const store = await scene.open();
  const outcomes = await Promise.all(Array.from({ length: 20 }, () => store.submit(verified())));

  expect(outcomes.map(({ kind }) => kind)).toEqual(['created', ...Array(19).fill('unchanged')]);
  expect(scene.savedScores()).toHaveLength(1);
});

it('gives concurrent submissions the outcomes that they would have in turn', async () => {
  const store = await scene.open();
  const outcomes = await Promise.all(
    [{ score: 4 }, { score: 12 }, { score: 8 }, { score: 16, name: 'Alan' }].map((fields) =>
      store.submit(verified(fields)),
    ),
  );

  expect(outcomes.map(({ kind }) => kind)).toEqual(['created', 'raised', 'unchanged', 'taken']);
  expect(scene.savedScores()).toMatchObject([{ name: 'Ada', score: 12 }]);
});

it('holds the best of each seed, in order, before and after reopening', async () => {
  const submissions = fc.array(
    fc.record({ seed: fc.nat(7), score: fc.integer({ min: 1, max: 6 }) }),
    { maxLength: 20 },
  );
  let round = 0;
  const property = fc.asyncProperty(submissions, async (batch) => {
    const game = `game-${round++}`;
    let store = await scene.open();
    for (const fields of batch) await store.submit(verified({ ...fields, game }));
    const { entries } = await store.list({ game }, { limit: 100 });

    const best = new Map(
      batch.toSorted((a, b) => a.score - b.score).map(({ seed, score }) => [seed, score]),
    );
    expect(entries.map(({ score }) => score)).toEqual([...best.values()].sort((a, b) => b - a));
    expect(await Promise.all(entries.map(({ id }) => store.find(id)))).toEqual(entries);
    store = await scene.open();
    expect((await store.list({ game }, { limit: 100 })).entries).toEqual(entries);
  });
  await fc.assert(property, { ...PROPERTY_RUNS, numRuns: 20 });
});

it('finishes accepted writes before it closes', async () => {
  const store = await scene.open();
  void store.submit(verified());
  await scene.close();
  expect(scene.savedScores()).toHaveLength(1);
});
