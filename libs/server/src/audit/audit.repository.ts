import type { AuditEvent } from '@breakroom/contract';
import { Database, signedInId, type Db } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';

const MAX_EVENTS = 1000;

@Injectable()
export class AuditRepository {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  async list(): Promise<AuditEvent[]> {
    const rows = await this.database.read
      .selectFrom('breakroom_audit')
      .select(['who', 'event'])
      .orderBy('number', 'desc')
      .execute();
    return rows.map(({ who, event }) => ({
      who,
      ...(JSON.parse(event) as Omit<AuditEvent, 'who'>),
    }));
  }

  /** `who` has a column of its own, because an erasure replaces it. */
  async add(db: Db, { who, ...event }: AuditEvent): Promise<void> {
    const last = await db
      .selectFrom('breakroom_audit')
      .select('number')
      .orderBy('number', 'desc')
      .limit(1)
      .executeTakeFirst();
    const number = (last?.number ?? 0) + 1;
    await db
      .insertInto('breakroom_audit')
      .values({ number, who, who_id: signedInId(who), event: JSON.stringify(event) })
      .execute();
    await db
      .deleteFrom('breakroom_audit')
      .where('number', '<=', number - MAX_EVENTS)
      .execute();
  }
}
