import type { Save, SaveList } from '@breakroom/contract';
import { Database, type Db, type PlayerRow } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { MEGABYTE } from '../http/read-body';
import { ByteAllowance } from '../limits/byte-allowance';
import { ProfileRepository } from '../players/profile.repository';
import { ProfileService } from '../players/profile.service';
import { PlayerDetailsRepository } from '../players/player-details.repository';
import { SavesRepository } from './saves.repository';

const MAX_SAVES = 64;
/** Four hours of Brick Breaker take 1.7 MB, and any other save a few kB. */
const MAX_MEGABYTES = 4;

/** Keeps copies of what a player's browsers save. The browsers decide which of two copies wins. */
@Injectable()
export class SavesService {
  constructor(
    private readonly database: Database,
    private readonly allowance: ByteAllowance,
    private readonly profiles: ProfileService,
    private readonly players: ProfileRepository,
    private readonly results: PlayerDetailsRepository,
    private readonly repository: SavesRepository,
  ) {}

  async list(caller: Caller, profile?: string): Promise<SaveList> {
    const { id } = await this.owner(caller, profile);
    const [saves, bests] = await Promise.all([this.repository.list(id), this.results.bests(id)]);
    return {
      saves: saves.map(({ name, revision }) => ({ name, revision })),
      bests: Object.fromEntries(bests.map(({ game, score }) => [game, score])),
    };
  }

  async find(name: string, caller: Caller, profile?: string): Promise<Save> {
    const save = await this.repository.find((await this.owner(caller, profile)).id, name);
    if (save) return save;
    throw new HttpProblem(HttpStatus.NOT_FOUND, '"name" is no save of the caller\'s.');
  }

  /** Replaces the revision that the caller names, and returns the new one. */
  put(name: string, { revision, text }: Save, caller: Caller, profile?: string): Promise<number> {
    return this.database.write(
      async (db) => {
        const player = await this.owner(caller, profile, db);
        const stored = await this.repository.find(player.id, name, db);
        if (stored?.text === text) return stored.revision;
        if ((stored?.revision ?? 0) !== revision)
          throw new HttpProblem(
            HttpStatus.CONFLICT,
            `"revision" is not the save's, which is ${stored?.revision ?? 0}.`,
          );

        const all = await this.repository.list(player.id, db);
        const growth = Buffer.byteLength(text) - Buffer.byteLength(stored?.text ?? '');
        const total = all.reduce((sum, { bytes }) => sum + bytes, growth);
        if (
          (!stored && all.length >= MAX_SAVES) ||
          (growth > 0 && total > MAX_MEGABYTES * MEGABYTE)
        )
          throw new HttpProblem(
            HttpStatus.PAYLOAD_TOO_LARGE,
            `A player may have ${MAX_SAVES} saves, of ${MAX_MEGABYTES} MB in all.`,
          );
        if (growth > 0) this.allowance.spend(`saves ${player.id}`, caller.address, growth);

        if (player.changed_at === null) await this.players.register(db, player.id, {});
        // With the clock in it, a revision is never given twice, even after a backup is put back.
        const next = Math.max(revision + 1, Date.now());
        await this.repository.put(db, player.id, name, { revision: next, text });
        return next;
      },
      { kind: 'post' },
    );
  }

  /** Someone else may have signed in since a page was opened, and must not get its saves. */
  private async owner(caller: Caller, profile: string | undefined, db?: Db): Promise<PlayerRow> {
    const player = await this.profiles.require(caller, db);
    if ((profile ?? player.public_id) === player.public_id) return player;
    throw new HttpProblem(HttpStatus.UNAUTHORIZED, '"profile" is not the caller.');
  }
}
