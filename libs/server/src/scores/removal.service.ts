import type { RemovalCount } from '@breakroom/contract';
import { Store, type Selection } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { AuditService } from '../audit/audit.service';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { noSuchEntry } from './entry-id.pipe';

@Injectable()
export class RemovalService {
  constructor(
    private readonly audit: AuditService,
    private readonly store: Store,
  ) {}

  async removeOne(id: string, caller: Caller): Promise<void> {
    if ((await this.store.remove({ id })) === 0) throw noSuchEntry();
    await this.audit.note(caller, { what: 'remove', target: id, count: 1 });
  }

  async removeAll(selection: Selection, caller: Caller): Promise<void> {
    requireFilter(selection);
    await this.audit.note(caller, { what: 'remove', count: await this.store.remove(selection) });
  }

  /** What `removeAll` would remove. */
  async count(selection: Selection): Promise<RemovalCount> {
    requireFilter(selection);
    const playerIds: string[] = [];
    for await (const { playerId } of this.store.standings(selection)) playerIds.push(playerId);
    return { entries: playerIds.length, players: new Set(playerIds).size };
  }
}

function requireFilter({ player, name, since }: Selection): void {
  if ((player ?? name ?? since) !== undefined) return;
  throw new HttpProblem(HttpStatus.BAD_REQUEST, '"player", "name" or "since" must be given.');
}
