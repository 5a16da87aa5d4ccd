import {
  KEY_LENGTH,
  keyFrom,
  type MarkedEntry,
  type Player,
  type PlayerChange,
  type PlayerKey,
  type PlayerPage,
} from '@breakroom/contract';
import type { Db } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { AuditService } from '../audit/audit.service';
import { TriesRepository } from '../daily/tries.repository';
import type { Caller } from '../http/caller';
import { pageOf, type PageQuery } from '../http/cursor';
import { keyDigest } from '../http/player-key';
import { HttpProblem } from '../http/problem';
import { PlayersRepository } from './players.repository';
import { ProfileRepository } from './profile.repository';

@Injectable()
export class PlayersService {
  constructor(
    private readonly audit: AuditService,
    private readonly tries: TriesRepository,
    private readonly profiles: ProfileRepository,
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

  async latestEntries(anyId: string): Promise<MarkedEntry[]> {
    const { id } = await this.find(await this.repository.currentId(anyId));
    return this.tries.markedEntries(id);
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

  /** For a player who has lost their key, or whose name someone else has claimed. */
  async giveNewKey(anyId: string, caller: Caller): Promise<PlayerKey> {
    const id = await this.repository.currentId(anyId);
    const key = keyFrom(randomBytes(KEY_LENGTH));
    await this.audit.change(caller, async (db, note) => {
      const { player, name, ownName, entries } = await this.find(id, db);
      if (player !== null || !(await this.profiles.find('id', id, db)))
        throw new HttpProblem(
          HttpStatus.CONFLICT,
          '"id" is a player who signs in, or who has gone, and so needs no key.',
        );
      await this.profiles.register(db, id, {
        key_digest: keyDigest(key),
        own_name: ownName ?? name,
      });
      note({ what: 'new-key', target: id, count: entries });
    });
    return { key };
  }

  async erase(anyId: string, caller: Caller): Promise<void> {
    const id = await this.repository.currentId(anyId);
    const erases = await this.profiles.erasureOf(id);
    return this.audit.change(
      caller,
      async (db, note) => {
        await this.find(id, db);
        note({ what: 'erase', target: id, count: await this.profiles.erase(db, erases) });
      },
      { kind: 'change', erases },
    );
  }

  private async find(id: string, db?: Db): Promise<Player> {
    const player = await this.repository.find(id, db);
    if (player) return player;
    throw new HttpProblem(HttpStatus.NOT_FOUND, '"id" matches no player.');
  }
}
