import { PROPERTY_RUNS } from '@breakroom/testing';
import { STORES, newDatabase } from '@breakroom/testing/postgres';
import fc from 'fast-check';
import { hash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ArchiveReader, openFileStore, openPostgresStore, writeArchive, type Store } from '.';
import { textOf, verified } from '../test/scores';

const BOARD = { game: '2048' };
const ALL = { limit: 100 };
const DAY = '2030-01-31';

function archiveOf(text: string, game?: string) {
  const reader = new ArchiveReader(game, new Date().toJSON(), 'UTC');
  const records = reader.write(Buffer.from(text));
  return { records, ...(reader.end() as { removed: readonly string[] }) };
}

describe.each(STORES)('the %s store', (kind) => {
  let place: string;
  let store: Store;
  const warn = jest.fn();
  const open = async () =>
    (store = await (kind === 'file' ? openFileStore : openPostgresStore)(place, warn));
  const reopen = () => store.close().then(open);
  const importAll = ({ records, removed }: ReturnType<typeof archiveOf>) =>
    store.importBatches([records], removed);
  const submitAll = (...scores: Parameters<typeof verified>[0][]) =>
    Promise.all(scores.map((fields, seed) => store.submit(verified({ seed, ...fields }))));

  beforeEach(async () => {
    place = kind === 'file' ? mkdtempSync(join(tmpdir(), 'breakroom-')) : await newDatabase();
    await open();
  });
  afterEach(async () => {
    await store.close();
    if (kind === 'file') rmSync(place, { recursive: true });
  });

  it('orders by higher score, then earlier date, and keeps each board apart', async () => {
    await submitAll(
      { score: 8, name: 'late', date: '2030-01-02T00:00:00.000Z' },
      { score: 8, name: 'early', date: '2030-01-01T00:00:00.000Z' },
      { score: 12, name: 'high' },
      { score: 99, name: 'other game', game: 'other', seed: 2 },
      { score: 99, name: 'daily', day: DAY, seed: 2 },
    );
    expect(await store.list(BOARD, ALL)).toMatchObject([
      { rank: 1, name: 'high' },
      { rank: 2, name: 'early' },
      { rank: 3, name: 'late' },
    ]);
  });

  it('pages through 250 equal scores with none repeated or missed', async () => {
    await submitAll(...Array(250).fill({}));

    const entries = await store.list(BOARD, { limit: 7 });
    for (let page = entries; page.length > 0; entries.push(...page)) {
      page = await store.list(BOARD, { limit: 7, after: entries.at(-1) });
    }
    const ids = entries.map(({ id }) => id);
    expect(new Set(ids).size).toBe(250);
    expect(ids).toEqual(ids.toSorted());
    expect(entries.map(({ rank }) => rank)).toEqual(ids.map((_, index) => index + 1));
  });

  it("lists each player's best, one name's entries, and those above an entry", async () => {
    await submitAll(
      { name: 'Ada', score: 50 },
      { name: 'Grace', score: 40 },
      { name: 'ada', score: 30 },
      { name: 'Ada', score: 20, player: 'another-ada' },
      { name: 'Alan', score: 10 },
    );
    const ranks = async (query: object) =>
      (await store.list(BOARD, { ...ALL, ...query }))
        .map(({ rank, score }) => [rank, score])
        .join(' ');
    const entries = await store.list(BOARD, ALL);

    expect(await ranks({ distinct: true })).toBe('1,50 2,40 3,20 4,10');
    expect(await ranks({ distinct: true, after: entries[1] })).toBe('3,20 4,10');
    expect(await ranks({ owner: { name: 'ADA' } })).toBe('1,50 3,30 4,20');
    expect(await ranks({ owner: { player: 'another-ada' }, distinct: true })).toBe('3,20');
    expect(await store.listAbove(entries[3]!, 2)).toEqual(entries.slice(1, 3));
  });

  it('makes one entry of 20 concurrent copies', async () => {
    const outcomes = await submitAll(...Array(20).fill({ seed: 0 }));
    expect(outcomes.map(({ kind }) => kind)).toEqual(['created', ...Array(19).fill('unchanged')]);
    expect(await (await reopen()).list(BOARD, ALL)).toHaveLength(1);
  });

  it('gives concurrent submissions the outcomes that they would have in turn', async () => {
    const scores = [{ score: 4 }, { score: 12 }, { score: 8 }, { score: 16, name: 'Alan' }];
    const outcomes = await submitAll(...scores.map((fields) => ({ ...fields, seed: 0 })));
    expect(outcomes.map(({ kind }) => kind)).toEqual(['created', 'raised', 'unchanged', 'taken']);
    expect(await store.list(BOARD, ALL)).toMatchObject([{ name: 'Ada', score: 12 }]);
  });

  it('keeps one entry and its own replay for each player of a day', async () => {
    await submitAll(
      { day: DAY, seed: 1, name: 'Ada', score: 4 },
      { day: DAY, seed: 1, name: 'Alan', score: 8, inputs: 'UU' },
      { day: '2030-02-01', seed: 2, name: 'Ada' },
    );
    await submitAll({
      day: DAY,
      seed: 1,
      score: 8,
      inputs: 'DD',
      date: '2030-01-31T01:00:00.000Z',
    });
    const entries = await (await reopen()).list({ ...BOARD, day: DAY }, ALL);

    expect(entries).toMatchObject([
      { name: 'Alan', day: DAY },
      { name: 'Ada', score: 8 },
    ]);
    expect(await Promise.all(entries.map(({ id }) => store.findReplay(id)))).toMatchObject([
      { inputs: 'UU' },
      { inputs: 'DD' },
    ]);
    expect((await store.daysPlayed('2048', { name: 'ada' })).sort()).toEqual([DAY, '2030-02-01']);
  });

  it.each([
    [{ name: 'ADA' }, ['Grace']],
    [{ player: 'ada' }, ['Ada', 'Grace']],
    [{ player: 'u1' }, ['Ada', 'Ada', 'Grace']],
    [{ since: '2030-02-01T00:00:00.000Z' }, ['Ada', 'Ada', 'Ada']],
    [{ name: 'Ada', game: 'other' }, ['Ada', 'Ada', 'Ada', 'Grace']],
  ])('removes %j for good', async (selection, left) => {
    const scores = [
      {},
      { day: DAY },
      { player: 'u1' },
      { name: 'Grace', date: '2030-02-01T00:00:00.000Z' },
    ];
    await submitAll(...scores);
    const exported = await textOf(writeArchive(store));

    expect(await store.remove(selection)).toBe(4 - left.length);
    await reopen();
    expect((await submitAll(...scores)).filter(({ kind }) => kind === 'removed')).toHaveLength(
      4 - left.length,
    );
    expect(await importAll(archiveOf(exported))).toEqual({ imported: 0, skipped: 4 });
    const { records } = archiveOf(await textOf(writeArchive(store)));
    expect(records.map(({ record }) => record.name).sort()).toEqual(left);
  });

  it('opens an export of version 1 whole, and gives it back', async () => {
    const text = readFileSync(join(__dirname, '../fixtures/export-1.json'), 'utf8');
    expect(await importAll(archiveOf(text))).toEqual({ imported: 4, skipped: 0 });
    expect(await importAll(archiveOf(text))).toEqual({ imported: 0, skipped: 4 });
    expect(JSON.parse(await textOf(writeArchive(await reopen())))).toEqual({
      ...JSON.parse(text),
      scores: expect.arrayContaining(JSON.parse(text).scores),
    });
  });

  it('takes a plain list once, with equal lines and no dates', async () => {
    const list = JSON.stringify(Array(2).fill({ name: "'); drop table --", score: 2 ** 40 }));
    expect(await importAll(archiveOf(list, '2048'))).toEqual({ imported: 2, skipped: 0 });
    expect(await importAll(archiveOf(list, '2048'))).toEqual({ imported: 0, skipped: 2 });
    expect(await store.list(BOARD, ALL)).toMatchObject(
      Array(2).fill({ name: "'); drop table --", score: 2 ** 40, verified: false }),
    );
  });

  it("keeps a list's order among ties, under the ids of release 1", async () => {
    const list = [...'FEDCBA'].map((name) => ({ name, score: 5, date: DAY }));
    const text = JSON.stringify({ highScores: list });
    await importAll(archiveOf(text, '2048'));
    expect(await importAll(archiveOf(text, '2048'))).toEqual({ imported: 0, skipped: 6 });

    const idOf = (name: string) =>
      hash('sha256', `["2048",null,"${name}",5,"${DAY}T00:00:00.000Z"] 0`).slice(0, 16);
    expect(await store.list(BOARD, ALL)).toMatchObject(
      list.map(({ name }) => ({ name, id: idOf(name) })),
    );
  });

  it("keeps each player's best right through raises and removals", async () => {
    const name = fc.constantFrom('Ada', 'Alan', 'Grace');
    const step = fc.record({ name, seed: fc.nat(8), score: fc.nat(5), removes: fc.boolean() });
    let round = 0;
    const property = fc.asyncProperty(fc.array(step, { minLength: 8 }), async (steps) => {
      const board = { game: `game-${round++}` };
      for (const { removes, ...fields } of steps) {
        const outcome = await store.submit(verified({ ...fields, ...board }));
        if (removes && 'entry' in outcome) await store.remove({ id: outcome.entry.id });
        const bests = (await store.list(board, ALL))
          .filter((entry, index, all) => all.findIndex(({ name }) => name === entry.name) === index)
          .map((entry, index) => ({ ...entry, rank: index + 1 }));
        expect(await store.list(board, { ...ALL, distinct: true })).toEqual(bests);
        expect(await store.list(board, { ...ALL, distinct: true, owner: { name: 'Ada' } })).toEqual(
          bests.filter((entry) => entry.name === 'Ada'),
        );
      }
    });
    await fc.assert(property, { ...PROPERTY_RUNS, numRuns: 15 });
  });

  it('stores nothing of an import whose last batch fails', async () => {
    const { run, ...fields } = verified();
    function* batches() {
      yield [{ record: { id: 'a', ...fields, ...run }, replay: run }];
      throw new Error('cut off');
    }
    await expect(store.importBatches(batches(), [])).rejects.toThrow('cut off');
    expect(await store.list(BOARD, ALL)).toEqual([]);
    expect(await (await reopen()).list(BOARD, ALL)).toEqual([]);
  });

  it("takes only a plain list's own fields", async () => {
    const list = JSON.stringify([
      { id: 1, name: 'Ada', score: 4, seed: 'a'.repeat(32), replay: { rules: 1, inputs: 'L' } },
    ]);
    for (const game of ['2048', 'other']) {
      await importAll(archiveOf(list, game));
      expect(await store.list({ game }, ALL)).toMatchObject([{ name: 'Ada', verified: false }]);
    }
  });

  it('gives an entry its lost replay back, and keeps its date', async () => {
    const { run, ...fields } = verified({ date: '2020-01-01T00:00:00.000Z' });
    await importAll(archiveOf(JSON.stringify({ version: 1, scores: [{ ...run, ...fields }] })));
    expect(await store.submit(verified())).toMatchObject({
      kind: 'unchanged',
      entry: { verified: true, date: fields.date },
    });
    expect(await (await reopen()).list(BOARD, ALL)).toMatchObject([{ verified: true }]);
  });

  it('holds the best of each seed, in order, before and after reopening', async () => {
    const submission = fc.record({ seed: fc.nat(7), score: fc.integer({ min: 1, max: 6 }) });
    let round = 0;
    const property = fc.asyncProperty(fc.array(submission, { maxLength: 20 }), async (batch) => {
      const game = `game-${round++}`;
      for (const fields of batch) await store.submit(verified({ ...fields, game }));
      const entries = await store.list({ game }, ALL);

      const best = new Map(
        batch.toSorted((a, b) => a.score - b.score).map(({ seed, score }) => [seed, score]),
      );
      expect(entries.map(({ score }) => score)).toEqual([...best.values()].sort((a, b) => b - a));
      expect(await Promise.all(entries.map(({ id }) => store.find(id)))).toEqual(entries);
      expect(await (await reopen()).list({ game }, ALL)).toEqual(entries);
    });
    await fc.assert(property, { ...PROPERTY_RUNS, numRuns: 20 });
  });

  it('finishes accepted writes before it closes', async () => {
    void store.submit(verified());
    expect(await (await reopen()).list(BOARD, ALL)).toHaveLength(1);
    expect(warn).not.toHaveBeenCalled();
  });
});
