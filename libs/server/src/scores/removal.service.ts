import type { RemovalCount } from '@breakroom/contract';
import { HttpStatus, Injectable } from '@nestjs/common';
import { AuditService } from '../audit/audit.service';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { noSuchEntry } from './entry-id.pipe';
import type { Selection } from './entry-sql';
import { ScoresRepository } from './scores.repository';

@Injectable()
export class RemovalService {
  constructor(
    private readonly audit: AuditService,
    private readonly repository: ScoresRepository,
  ) {}

  removeOne(id: string, caller: Caller): Promise<void> {
    return this.audit.change(caller, async (db, note) => {
      if ((await this.repository.remove(db, { id })) === 0) throw noSuchEntry();
      note({ what: 'remove', target: id, count: 1 });
    });
  }

  removeAll(selection: Selection, caller: Caller): Promise<void> {
    requireFilter(selection);
    return this.audit.change(caller, async (db, note) => {
      note({
        what: 'remove',
        game: selection.game,
        count: await this.repository.remove(db, selection),
      });
    });
  }

  /** What `removeAll` would remove. */
  count(selection: Selection): Promise<RemovalCount> {
    requireFilter(selection);
    return this.repository.count(selection);
  }
}

function requireFilter({ player, name, since, before }: Selection): void {
  if ((player ?? name ?? since ?? before) !== undefined) return;
  throw new HttpProblem(
    HttpStatus.BAD_REQUEST,
    '"player", "name", "since" or "before" must be given.',
  );
}
