import type { Entry, Player, PlayerChange, PlayerPage } from '@breakroom/contract';
import type { Db } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { AuditService } from '../audit/audit.service';
import type { Caller } from '../http/caller';
import { pageOf, type PageQuery } from '../http/cursor';
import { HttpProblem } from '../http/problem';
import { PlayersRepository } from './players.repository';

const MAX_ENTRIES = 200;

@Injectable()
export class PlayersService {
  constructor(
    private readonly audit: AuditService,
    private readonly repository: PlayersRepository,
  ) {}

  async list(text: string, { limit, after }: PageQuery): Promise<PlayerPage> {
    const found = await this.repository.search(text, { limit: limit + 1, after });
    const [players, next] = pageOf(found, limit, ({ id, lastSeen }) => ({
      score: Math.max(0, Date.parse(lastSeen)),
      date: lastSeen,
      id,
    }));
    return { players, next };
  }

  async latestEntries(anyId: string): Promise<Entry[]> {
    const { id } = await this.find(await this.repository.currentId(anyId));
    return this.repository.latestEntries(id, MAX_ENTRIES);
  }

  async change(anyId: string, { hidden, name }: PlayerChange, caller: Caller): Promise<Player> {
    const id = await this.repository.currentId(anyId);
    return this.audit.change(caller, async (db, note) => {
      const before = await this.find(id, db);
      await this.repository.moderate(db, { id, hidden, name });
      const affected = { target: id, count: before.entries };
      if (hidden !== undefined) note({ what: hidden ? 'hide' : 'show', ...affected });
      if (name !== undefined) note({ what: 'rename', ...affected });
      // A player with no entries is no longer listed once nothing is set for them.
      return (
        (await this.repository.find(id, db)) ?? {
          ...before,
          name: id,
          ownName: undefined,
          hidden: false,
        }
      );
    });
  }

  async erase(anyId: string, caller: Caller): Promise<void> {
    const id = await this.repository.currentId(anyId);
    return this.audit.change(
      caller,
      async (db, note) => {
        await this.find(id, db);
        note({ what: 'erase', target: id, count: await this.repository.erase(db, id) });
      },
      { kind: 'change', erases: { playerId: id } },
    );
  }

  private async find(id: string, db?: Db): Promise<Player> {
    const player = await this.repository.find(id, db);
    if (player) return player;
    throw new HttpProblem(HttpStatus.NOT_FOUND, '"id" matches no player.');
  }
}
