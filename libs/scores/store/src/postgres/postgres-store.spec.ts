import { runSql, sharedPostgres, withPostgres } from '@breakroom/testing/postgres';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPostgresStore, writeArchive } from '..';
import { textOf, verified } from '../../test/scores';

const postgres = sharedPostgres();
const fixture = (name: string) => readFileSync(join(__dirname, '../../fixtures', name), 'utf8');
const open = (url: string) => openPostgresStore(url, jest.fn());

withPostgres(() => {
  it('migrates once when replicas start together, and they make one entry of a run', async () => {
    const url = await (await postgres()).newDatabase();
    const replicas = await Promise.all(Array.from({ length: 5 }, () => open(url)));
    const outcomes = await Promise.all(replicas.map((replica) => replica.submit(verified())));
    await Promise.all(replicas.map((replica) => replica.close()));

    expect(await runSql(url, 'select version from breakroom_migrations')).toEqual([{ version: 1 }]);
    expect(outcomes.map(({ kind }) => kind).sort()).toEqual([
      'created',
      ...Array(4).fill('unchanged'),
    ]);
  });

  it('opens a database of version 1 whole, and knows its keys', async () => {
    const url = await (await postgres()).newDatabase();
    await runSql(url, fixture('database-1.sql'));
    const store = await open(url);
    const exported = JSON.parse(await textOf(writeArchive(store)));
    const known = await store.submit(verified({ name: '홍길동', player: 'gildong' }));
    const removed = await store.submit(verified({ seed: 9 }));
    await store.close();

    expect(exported).toEqual(JSON.parse(fixture('export-1.json')));
    expect([known.kind, removed.kind]).toEqual(['unchanged', 'removed']);
  });

  it('refuses a newer version, another encoding and a database that does not exist', async () => {
    const { newDatabase, urlOf } = await postgres();
    const newer = await newDatabase();
    await (await open(newer)).close();
    await runSql(newer, 'insert into breakroom_migrations values (99)');

    await expect(open(newer)).rejects.toThrow('version 99, from a newer Breakroom');
    await expect(open(await newDatabase("template template0 encoding 'LATIN1'"))).rejects.toThrow(
      'UTF8',
    );
    await expect(open(urlOf('absent'))).rejects.toThrow('"absent" does not exist');
  });
});
