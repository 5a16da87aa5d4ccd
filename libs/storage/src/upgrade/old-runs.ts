import { createReadStream } from 'node:fs';
import * as z from 'zod/mini';
import { inChunks } from '../chunks';
import type { StorageLog } from '../database';
import { saveReplays } from '../entries/add-entries';
import { entryKey } from '../entries/keys';
import { StoreError } from '../errors';
import { statIfPresent } from '../folder/disk';
import type { Db } from '../tables';
import { progressOf } from './old-site';

/** A daily run names its entry, because everyone on its board has the same seed. */
const lineSchema = z.object({
  game: z.string(),
  rules: z.int(),
  seed: z.string(),
  inputs: z.string(),
  score: z.int(),
  entry: z.optional(z.string()),
});
const newerSchema = z.object({ version: z.number().check(z.gt(1)) });

type OldRun = z.output<typeof lineSchema>;

/**
 * Gives entries their runs from `replays.jsonl`, and returns how many were copied. An all-time run
 * with no entry is kept, in case the entry returns.
 */
export async function copyOldRuns(db: Db, path: string, log: StorageLog): Promise<number> {
  const count = progressOf('runs', log);
  for await (const runs of inChunks(runsIn(path), ({ inputs }) => inputs.length)) {
    const keyed = runs.map((run) => ({
      run,
      key: entryKey({ ...run, id: '', name: '', date: '' }),
    }));
    const [keys, ids] = [keyed.map(({ key }) => key), runs.map(({ entry = '' }) => entry)];
    const entries = await db
      .selectFrom('breakroom_entries')
      .select(['id', 'entry_key', 'game', 'seed', 'score', 'verified'])
      .where((eb) => eb('entry_key', 'in', keys).or('id', 'in', ids))
      .execute();
    const found = new Map(
      entries.flatMap((entry) => [
        [entry.entry_key, entry],
        [entry.id, entry],
      ]),
    );

    const rows = keyed.flatMap(({ run: { game, seed, score, rules, inputs, entry: id }, key }) => {
      const entry = found.get(id ?? key);
      const isItsRun = entry?.game === game && entry.seed === seed && entry.score === score;
      if (isItsRun) entry.verified = true;
      else if (id !== undefined || entry?.verified) return [];
      return { entry_key: entry?.entry_key ?? key, score, rules, inputs };
    });
    await saveReplays(db, rows);
    const verified = entries.filter((entry) => entry.verified).map(({ id }) => id);
    await db
      .updateTable('breakroom_entries')
      .set({ verified: true })
      .where('id', 'in', verified)
      .execute();
    count(rows.length);
  }
  await db
    .deleteFrom('breakroom_replays')
    .where('entry_key', 'in', db.selectFrom('breakroom_removed').select('entry_key'))
    .execute();
  return count(0);
}

/** Release 2 can leave NUL bytes in front of a whole line, so they end a line as a newline does. */
async function* runsIn(path: string): AsyncGenerator<OldRun> {
  if (!(await statIfPresent(path))) return;
  let rest = '';
  for await (const text of createReadStream(path, { encoding: 'utf8', highWaterMark: 2 ** 20 })) {
    const lines = (rest + String(text)).split(/[\n\0]+/);
    rest = lines.pop() ?? '';
    yield* lines.flatMap((line) => runIn(line, path));
  }
  yield* runIn(rest, path);
}

/** A line that a crash has cut short holds no run. */
function runIn(line: string, path: string): OldRun[] {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return [];
  }
  if (newerSchema.safeParse(value).success)
    throw new StoreError(`Cannot open ${path}: it has a line of an unknown version.`);
  const run = lineSchema.safeParse(value).data;
  return run ? [run] : [];
}
