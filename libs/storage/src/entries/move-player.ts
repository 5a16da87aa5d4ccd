// An entry belongs to whoever has its user header, or with none its name. So a rename, or joining
// an account, rewrites the player's entries, and highscores.json stays true by itself.
import { sql } from 'kysely';
import { inChunks } from '../chunks';
import type { Db } from '../tables';
import { upsert } from '../upsert';
import { entryKey, nameKey, playerIdOf } from './keys';
import { readPlayers, recountPlayers, setHidden } from './player-rows';
import { RECORD_COLUMNS, recordOf, type ScoreRecord } from './record';
import { removeEntries } from './remove-entries';

type Poster = Pick<ScoreRecord, 'name' | 'player'>;

/** Gives all of one player's to `to`, who may have entries and saves already. Returns the new id. */
export async function movePlayer(db: Db, fromId: string, to: Poster): Promise<string> {
  const toId = playerIdOf(to);
  if (toId !== fromId) {
    await removeLaterTries(db, fromId, toId);
    await rekeyDailyEntries(db, fromId, to);
    await moveRecords(db, fromId, toId);
    await db
      .updateTable('breakroom_entries')
      .set({ player_id: toId, player: to.player ?? null })
      .where('player_id', '=', fromId)
      .execute();
  }
  const { hidden, given_name } = (await readPlayers(db, [toId]))(toId);
  const shown = given_name ?? to.name;
  await db
    .updateTable('breakroom_entries')
    .set({ name: to.name, shown_name: shown, name_key: nameKey(shown) })
    .where('player_id', '=', toId)
    .execute();
  await setHidden(db, toId, !!hidden);
  await recountPlayers(db, [toId]);
  return toId;
}

/** Where both have an entry on a daily board, the earlier stays. */
async function removeLaterTries(db: Db, fromId: string, toId: string): Promise<void> {
  const { rows } = await sql<{ id: string }>`
    select case when one.date < other.date then other.id else one.id end as id
    from breakroom_entries as one join breakroom_entries as other on other.day = one.day and other.game = one.game
    where one.player_id = ${fromId} and other.player_id = ${toId} and one.day <> ''`.execute(db);
  for await (const ids of inChunks(rows.map(({ id }) => id)))
    await removeEntries(db, sql`id in (${sql.join(ids)})`);
}

async function rekeyDailyEntries(db: Db, fromId: string, to: Poster): Promise<void> {
  const rows = await db
    .selectFrom('breakroom_entries')
    .select([...RECORD_COLUMNS, 'entry_key'])
    .where('player_id', '=', fromId)
    .where('day', '<>', '')
    .execute();
  for await (const chunk of inChunks(rows)) {
    const keys = chunk.map(
      (row) => [row.entry_key, entryKey({ ...recordOf(row), player: undefined, ...to })] as const,
    );
    const cases = keys.map(([old, key]) => sql`when ${old} then ${key}`);
    await db
      .deleteFrom('breakroom_removed')
      .where(
        'entry_key',
        'in',
        keys.map(([, key]) => key),
      )
      .execute();
    for (const table of ['breakroom_entries', 'breakroom_replays'] as const)
      await db
        .updateTable(table)
        .set({ entry_key: sql`case entry_key ${sql.join(cases, sql` `)} end` })
        .where(
          'entry_key',
          'in',
          keys.map(([old]) => old),
        )
        .execute();
  }
}

/** The player's row, their saves, their places and their former ids. Whoever was hidden stays hidden. */
async function moveRecords(db: Db, fromId: string, toId: string): Promise<void> {
  const playerOf = await readPlayers(db, [fromId, toId]);
  const [from, into] = [playerOf(fromId), playerOf(toId)];
  const kept = into.entries > 0 || into.changed_at !== null ? into : from;
  const hidden = from.hidden ? true : (into.hidden ?? from.hidden);
  await db.deleteFrom('breakroom_players').where('id', '=', fromId).execute();
  await upsert(db, 'breakroom_players', 'id', [
    { ...kept, id: toId, hidden, given_name: into.given_name ?? from.given_name },
  ]);

  // A save that both have is kept under another name, where the player's export has it.
  await sql`update breakroom_saves set player_id = ${toId}, name = case
    when name in (select name from breakroom_saves where player_id = ${toId}) then ${`kept-${fromId.slice(0, 8)}:`} || substr(name, 1, 50)
    else name end where player_id = ${fromId}`.execute(db);
  for (const table of ['breakroom_set_aside', 'breakroom_former_ids', 'breakroom_places'] as const)
    await db.updateTable(table).set({ player_id: toId }).where('player_id', '=', fromId).execute();
  await upsert(db, 'breakroom_former_ids', 'id', [{ id: fromId, player_id: toId }]);
}
