import type { AuditEvent } from '@breakroom/contract';
import { Store } from '@breakroom/storage';
import { Inject, Injectable, Logger } from '@nestjs/common';
import type { Caller } from '../http/caller';
import { OPTIONS, type ServerOptions } from '../options';

/** Notes each change by an administrator, in the log and in the store. */
@Injectable()
export class AuditService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly store: Store,
  ) {}

  /** Newest first. */
  list(): Promise<AuditEvent[]> {
    return this.store.office.auditEvents();
  }

  /** Never fails: the change has been made, and its caller must not be told otherwise. */
  async note(caller: Caller, change: Omit<AuditEvent, 'who' | 'when'>): Promise<void> {
    const event = { who: whoIs(caller, change), when: new Date().toISOString(), ...change };
    this.options.logAudit?.(event);
    await this.store.office.addAuditEvent(event).catch((error: unknown) => {
      Logger.warn(`An audit event is in this log alone. ${(error as Error).message}`);
    });
  }
}

function whoIs(caller: Caller, { what, target }: Pick<AuditEvent, 'what' | 'target'>): string {
  try {
    // An administrator who has erased themselves must leave no header behind either.
    return (what === 'erase' && caller.playerId === target ? target : caller.player) ?? 'token';
  } catch {
    // The user header is malformed, so it was the token that let them in.
    return 'token';
  }
}
