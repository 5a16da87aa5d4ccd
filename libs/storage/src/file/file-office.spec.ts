import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openFileStore } from '..';
import { verified } from '../../test/scores';

const FIXTURE = join(__dirname, '../../fixtures/site-1.json');
let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'breakroom-'))));
afterEach(() => rmSync(folder, { recursive: true }));

it('opens a site.json of version 1 whole', async () => {
  cpSync(FIXTURE, join(folder, 'site.json'));
  const store = await openFileStore(folder, jest.fn());
  const { players, cups, audit } = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  expect([await store.office.setup(), await store.office.auditEvents()]).toEqual([
    { players, cups },
    audit,
  ]);
  expect(await store.submit(verified())).toMatchObject({ entry: { name: 'Ada L.' } });
  await store.close();
});

it("keeps a `team` field of someone's own that is no name, and does not show it", async () => {
  const scores = [{ lead: 'Bo' }, 7].map((team, score) => ({
    game: '2048',
    name: 'Ada',
    score,
    team,
  }));
  writeFileSync(join(folder, 'highscores.json'), JSON.stringify({ version: 1, scores }));
  const store = await openFileStore(folder, jest.fn());
  expect((await store.list({ game: '2048' }, { limit: 9 })).map(({ team }) => team)).toEqual([
    '7',
    undefined,
  ]);
  await store.close();
  expect(JSON.parse(readFileSync(join(folder, 'highscores.json'), 'utf8')).scores).toMatchObject(
    scores,
  );
});

it('reads the other runs after an erasure has blanked one between them, and after a restart', async () => {
  let store = await openFileStore(folder, jest.fn());
  for (const [seed, name] of ['Bo', 'Ada', 'Cy', 'Ada'].entries())
    await store.submit(verified({ seed, name, inputs: name }));
  const { id } = (await store.office.players()).find(({ name }) => name === 'Ada')!;
  expect(await store.office.erase({ playerId: id })).toBe(2);
  await store.submit(verified({ seed: 9, name: 'Di', inputs: 'Di' }));
  await store.close();
  expect(readFileSync(join(folder, 'replays.jsonl'), 'utf8')).not.toContain('Ada');

  store = await openFileStore(folder, jest.fn());
  const runs = [];
  for await (const { replay } of store.records()) runs.push(replay?.inputs);
  expect(runs).toEqual(['Bo', 'Cy', 'Di']);
  await store.close();
});
