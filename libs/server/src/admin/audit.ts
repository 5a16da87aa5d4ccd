import type { AuditEvent } from '@breakroom/contract';
import type { SiteExtras } from '@breakroom/storage';
import { Inject, Injectable, Logger } from '@nestjs/common';
import type { Caller } from '../callers/caller';
import { OPTIONS, SITE_STORE, type ScoresOptions } from '../options';

/** Notes each change by an administrator, in the log and in the store. */
@Injectable()
export class Audit {
  constructor(
    @Inject(OPTIONS) private readonly options: ScoresOptions,
    @Inject(SITE_STORE) private readonly store: SiteExtras,
  ) {}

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
