// Snapshots are numbered in SQLite's `user_version`. The database takes the next number just before
// each copy, so only a torn or partial backup can have a lower number than its snapshot.
import { sql } from 'kysely';
import { Sqlite } from './sqlite';

export async function takeNextSnapshotNumber(database: Sqlite): Promise<void> {
  await database.exec(`pragma user_version = ${(await snapshotNumberOf(database)) + 1}`);
}

/** Whether the snapshot is whole, and was made after the last change that the database holds. */
export async function isBehindSnapshot(database: Sqlite, snapshotPath: string): Promise<boolean> {
  const snapshot = new Sqlite(snapshotPath);
  try {
    const isNewer = (await snapshotNumberOf(snapshot)) > (await snapshotNumberOf(database));
    return isNewer && (await snapshot.isWhole());
  } catch {
    // A snapshot that cannot be read must not stop a good database from opening.
    return false;
  } finally {
    await snapshot.close();
  }
}

async function snapshotNumberOf({ db }: Sqlite): Promise<number> {
  const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(db);
  return rows[0]?.user_version ?? 0;
}
