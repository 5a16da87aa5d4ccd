import { auditEventSchema } from '@breakroom/contract';
import * as z from 'zod/mini';
import type { StorageLog } from '../database';
import { cupKey, erasedKey, signedInId } from '../entries/keys';
import { addModeration } from '../entries/player-rows';
import { rememberRemoved } from '../entries/remove-entries';
import { setupSchema } from '../format/archive';
import type { Db } from '../tables';

const PROGRESS_MS = 5000;

/** What release 2 kept for administrators. Its audit events are the newest first. */
export const oldSiteSchema = z.extend(setupSchema, {
  audit: z._default(z.array(auditEventSchema), []),
});

export async function copyOldSite(
  db: Db,
  { players, cups, audit }: z.output<typeof oldSiteSchema>,
): Promise<void> {
  for (const settings of players) await addModeration(db, settings);
  for (const [number, cup] of cups.entries()) {
    await db
      .insertInto('breakroom_cups')
      .values({ id: cup.id, number, cup: JSON.stringify(cup) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  // The audit log is release 2's only record of which tournaments were deleted, and who was erased.
  const keys = audit.flatMap(({ what, target = '' }) => {
    if (what === 'erase' && target) return erasedKey(target);
    return what === 'delete-cup' && !cups.some(({ id }) => id === target) ? cupKey(target) : [];
  });
  await rememberRemoved(db, keys);
  if (audit.length === 0) return;
  const rows = audit.toReversed().map(({ who, ...event }, index) => ({
    // Below 1, so they come before any event that the database has.
    number: index + 1 - audit.length,
    who,
    who_id: signedInId(who),
    event: JSON.stringify(event),
  }));
  await db.insertInto('breakroom_audit').values(rows).execute();
}

/** The server then keeps the seeds of the open boards, and the standings of the final cups. */
export async function noteUpgrade(db: Db): Promise<void> {
  await db
    .updateTable('breakroom_folder')
    .set({ is_upgraded: true, upgraded_at: new Date().toISOString(), has_old_cups: true })
    .execute();
}

/** Returns a function that counts what has been copied, and logs the count every few seconds. */
export function progressOf(things: string, log: StorageLog): (count: number) => number {
  let total = 0;
  let loggedAt = performance.now();
  return (count) => {
    total += count;
    if (performance.now() - loggedAt >= PROGRESS_MS) {
      loggedAt = performance.now();
      log.info(`Upgrading: ${total} ${things} copied.`);
    }
    return total;
  };
}
