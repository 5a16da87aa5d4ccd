import type { AuditEvent } from '@breakroom/contract';
import { Database, type Db, type WriteOptions } from '@breakroom/storage';
import { Inject, Injectable } from '@nestjs/common';
import type { Caller } from '../http/caller';
import { OPTIONS, type ServerOptions } from '../options';
import { AuditRepository } from './audit.repository';

type Note = (change: Omit<AuditEvent, 'who' | 'when'>) => void;

@Injectable()
export class AuditService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly database: Database,
    private readonly repository: AuditRepository,
  ) {}

  /** Newest first. */
  list(): Promise<AuditEvent[]> {
    return this.repository.list();
  }

  /** An administrator's change. What it notes is stored in the same transaction, and then logged. */
  async change<Result>(
    caller: Caller,
    work: (db: Db, note: Note) => Promise<Result>,
    options: WriteOptions = { kind: 'change' },
  ): Promise<Result> {
    const [result, events] = await this.database.write(async (db) => {
      const noted: AuditEvent[] = [];
      const done = await work(db, (change) =>
        noted.push({ who: whoIs(caller, change), when: new Date().toISOString(), ...change }),
      );
      for (const event of noted) await this.repository.add(db, event);
      return [done, noted] as const;
    }, options);
    for (const event of events) this.options.logAudit?.(event);
    return result;
  }
}

function whoIs(caller: Caller, { what, target }: Pick<AuditEvent, 'what' | 'target'>): string {
  // An administrator who has erased themselves must leave no header behind either.
  return (what === 'erase' && caller.playerId === target ? target : caller.player) ?? 'token';
}
