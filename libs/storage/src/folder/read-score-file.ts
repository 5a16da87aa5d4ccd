// Reads a highscores.json that someone else has saved, and makes the database follow it.
import { sql } from 'kysely';
import type { StorageLog } from '../database';
import { addEntries } from '../entries/add-entries';
import { deleteEntries } from '../entries/remove-entries';
import { StoreError } from '../errors';
import { readJson, type JsonReading } from '../format/read-json';
import { invalid, readDocument, type Invalid, type ScoreDocument } from '../format/score-format';
import type { Db } from '../tables';
import { keptPath, readIfPresent, replaceFile } from './disk';

/** The specification of this game describes a file that is a plain list of its scores. */
const PLAIN_LIST_GAME = 'brick-breaker';

interface Context {
  readonly timeZone: string;
  readonly log: StorageLog;
  /** Whether the database has the file's entries. */
  readonly canRestore: boolean;
  /** For a file of an earlier release that holds one day's boards. */
  readonly day?: string;
}

/** Returns undefined if the file is missing or damaged, and the database has all that there is. */
export async function readScoreFile(
  path: string,
  bytes: Buffer | undefined,
  context: Context,
): Promise<ScoreDocument | undefined> {
  const { log, canRestore } = context;
  const json = bytes && readJson(bytes);
  if (bytes && json && json.kind !== 'damaged') {
    const document = interpret(json, context);
    if (document.kind === 'invalid')
      throw new StoreError(`Cannot open ${path}: ${document.cause}.`);
    if (document.isPlainList)
      log.warn(
        `Converted the plain list in ${path}. The original is kept as ${await keep(path, bytes, 'original')}.`,
      );
    return document;
  }

  const oldCopy = canRestore ? undefined : await readOldCopy(path, context);
  const fault = json?.kind === 'damaged' ? json.cause : 'it is missing';
  if (canRestore || oldCopy) {
    const source = oldCopy ? `${path}.bak, so its last scores may be missing` : 'the database';
    const kept = bytes ? ` The damaged file is kept as ${await keep(path, bytes, 'damaged')}.` : '';
    log.warn(`Cannot read ${path}: ${fault}. It is restored from ${source}.${kept}`);
  } else if (bytes) {
    throw new StoreError(
      `Cannot open ${path}: ${fault}, and there is no good copy; restore it from your backup, or move it away to start empty.`,
    );
  }
  return oldCopy;
}

/** An entry that has left the file keeps its run, and one that was removed for good stays out. */
export async function replaceAllTimeBoards(
  db: Db,
  { scores }: ScoreDocument,
  path: string,
  log: StorageLog,
): Promise<void> {
  const countSetAside = async (): Promise<number> =>
    (
      await db
        .selectFrom('breakroom_set_aside')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow()
    ).count;
  const setAsideBefore = await countSetAside();
  await sql`insert or replace into breakroom_set_aside
    select entry_key, id, player_id from breakroom_entries where day = ''`.execute(db);
  await deleteEntries(db, sql`day = ''`);
  let [read, removed] = [0, 0];
  await addEntries(db, scores, ({ decisions }) => {
    for (const decision of decisions) {
      const { id = '' } = scores[read++]?.record ?? {};
      if (decision.kind === 'removed') removed++;
      else if (!('id' in decision) || decision.id !== id)
        throw new StoreError(
          `Cannot open ${path}: entry ${read} has the id ${id}, and so does a daily entry.`,
        );
    }
  });
  await sql`delete from breakroom_set_aside
    where entry_key in (select entry_key from breakroom_entries where day = '')`.execute(db);
  await sql`update breakroom_entries as entry set verified = true where day = '' and exists (
    select 1 from breakroom_replays where entry_key = entry.entry_key and score = entry.score)`.execute(
    db,
  );
  const gone = (await countSetAside()) - setAsideBefore;
  if (gone > 0)
    log.info(
      `${path} has ${gone} fewer entries than before. Their runs are kept in case they return.`,
    );
  if (removed > 0)
    log.warn(
      `${path} had ${removed} entries that an administrator has removed. They stay removed.`,
    );
}

function interpret(json: JsonReading, { timeZone, day }: Context): ScoreDocument | Invalid {
  if (json.kind !== 'value') return invalid(json.cause);
  const document = readDocument(json.value, PLAIN_LIST_GAME, {
    date: new Date().toISOString(),
    day,
    timeZone,
  });
  if (document.kind === 'invalid') return document;
  const stray = document.scores.findIndex(({ record }) => record.day !== day);
  return stray < 0
    ? document
    : invalid(
        `entry ${stray + 1} has a "day" that does not belong in this file; an export goes in through /import`,
      );
}

/** Releases 1 and 2 kept a last good copy beside each score file. */
async function readOldCopy(path: string, context: Context): Promise<ScoreDocument | undefined> {
  const bytes = await readIfPresent(`${path}.bak`);
  const document = bytes && interpret(readJson(bytes), context);
  return document?.kind === 'document' ? document : undefined;
}

async function keep(path: string, bytes: Buffer, reason: 'original' | 'damaged'): Promise<string> {
  const kept = keptPath(path, reason);
  await replaceFile(kept, [bytes]);
  return kept;
}
