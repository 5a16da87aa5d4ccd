import type { ExportedProfile, ExportedSave } from '@breakroom/contract';
import {
  Database,
  blankPlayer,
  findByKey,
  inChunks,
  movePlayer,
  playerIdOf,
  registerPlayer,
  upsert,
  type Db,
  type PlayerRow,
} from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { SavesRepository } from '../saves/saves.repository';
import { selectedBy, type Selection } from '../scores/entry-sql';

const ROWS_AT_A_TIME = 2000;

/** An export's profile that is new here, or newer. `fromId` is the id that it has here so far. */
export type ProfileChange = ExportedProfile & { readonly fromId?: string };

/** Players' own records and their saves, on their way out of a site or into one. */
@Injectable()
export class ProfileTransferRepository {
  constructor(
    private readonly database: Database,
    private readonly saves: SavesRepository,
  ) {}

  /** Everyone's, or only those of players with a selected entry. */
  async profiles(selection?: Selection): Promise<ExportedProfile[]> {
    const db = this.database.slowRead;
    let players = db
      .selectFrom('breakroom_players')
      .selectAll()
      .where((eb) => eb('entries', '>', 0).or('changed_at', 'is not', null));
    if (selection)
      players = players.where(
        'id',
        'in',
        db.selectFrom('breakroom_entries').select('player_id').where(selectedBy(selection)),
      );
    const profiles: ExportedProfile[] = [];
    for (let count = ROWS_AT_A_TIME; count === ROWS_AT_A_TIME;) {
      const rows = await players
        .where('id', '>', profiles.at(-1)?.adminId ?? '')
        .orderBy('id')
        .limit(ROWS_AT_A_TIME)
        .execute();
      profiles.push(...rows.map(exportedProfile));
      count = rows.length;
    }
    return profiles;
  }

  /** Leaves out whoever was erased here, and whoever's name another player holds here. */
  async changesFor(
    profiles: readonly ExportedProfile[],
    db = this.database.slowRead,
  ): Promise<ProfileChange[]> {
    const changes: ProfileChange[] = [];
    for await (const chunk of inChunks(profiles)) {
      const [ids, adminIds] = [chunk.map(({ id }) => id), chunk.map(adminIdOf)];
      const rows = await db
        .selectFrom('breakroom_players')
        .selectAll()
        .where((eb) => eb('public_id', 'in', ids).or('id', 'in', adminIds))
        .execute();
      const erased = await db
        .selectFrom('breakroom_removed')
        .selectAll()
        .where('entry_key', 'in', ids)
        .execute();
      const byId = new Map(
        rows.flatMap((row) => [
          [row.id, row],
          [row.public_id, row],
        ]),
      );
      for (const profile of chunk) {
        const [known, there] = [byId.get(profile.id), byId.get(adminIdOf(profile))];
        const isHeld = there && there !== known && there.changed_at !== null;
        const isNewer = profile.own
          ? profile.own.changedAt > (known?.changed_at ?? '')
          : !known && !there;
        if (isNewer && !isHeld && !erased.some((row) => row.entry_key === profile.id))
          changes.push({ ...profile, fromId: known?.id });
      }
    }
    return changes;
  }

  async apply(db: Db, changes: readonly ProfileChange[]): Promise<void> {
    const plain = new Map(changes.flatMap(({ id, adminId, own }) => (own ? [] : [[adminId, id]])));
    for await (const chunk of inChunks(plain))
      await upsert(
        db,
        'breakroom_players',
        'id',
        chunk.map(([adminId, id]) => ({ ...blankPlayer(adminId), public_id: id })),
        ['public_id'],
      );
    for (const { id, own, fromId } of changes) {
      if (!own) continue;
      const { name, player, keyDigest } = own;
      const toId = playerIdOf(own);
      if (fromId && (fromId !== toId || own.isNameTyped))
        await movePlayer(db, fromId, { name, player });
      const isKeyFree = keyDigest && ((await findByKey(db, keyDigest))?.id ?? toId) === toId;
      await registerPlayer(db, toId, {
        public_id: id,
        name,
        player: player ?? null,
        own_name: own.isNameTyped ? name : null,
        own_team: own.team ?? null,
        key_digest: isKeyFree ? keyDigest : null,
        claimed_at: own.claimedAt,
        changed_at: own.changedAt,
      });
    }
  }

  /** Counts the saves that are newer than the site's, and with `db` stores them. `arriving` are a dry run's new profiles. */
  async takeSaves(
    saves: AsyncIterable<ExportedSave>,
    arriving: ReadonlySet<string>,
    db?: Db,
  ): Promise<number> {
    const reader = db ?? this.database.slowRead;
    let count = 0;
    let owner = {
      profile: '',
      id: undefined as string | undefined,
      revisions: new Map<string, number>(),
    };
    for await (const save of saves) {
      if (save.profile !== owner.profile) {
        const row = await reader
          .selectFrom('breakroom_players')
          .select('id')
          .where('public_id', '=', save.profile)
          .where('changed_at', 'is not', null)
          .executeTakeFirst();
        const stored = row ? await this.saves.list(row.id, reader) : [];
        owner = {
          profile: save.profile,
          id: row?.id,
          revisions: new Map(stored.map(({ name, revision }) => [name, revision])),
        };
      }
      if (
        !(owner.id ?? arriving.has(save.profile)) ||
        save.revision <= (owner.revisions.get(save.name) ?? 0)
      )
        continue;
      count++;
      if (db && owner.id) await this.saves.put(db, owner.id, save.name, save);
    }
    return count;
  }

  /** How many players with records of their own these keys would erase. */
  async countErased(keys: readonly string[], db = this.database.slowRead): Promise<number> {
    let count = 0;
    for await (const chunk of inChunks(keys))
      count += (
        await db
          .selectFrom('breakroom_players')
          .select('id')
          .where('public_id', 'in', chunk)
          .where('changed_at', 'is not', null)
          .execute()
      ).length;
    return count;
  }
}

function adminIdOf({ adminId, own }: ExportedProfile): string {
  return own ? playerIdOf(own) : adminId;
}

function exportedProfile(row: PlayerRow): ExportedProfile {
  const { public_id: id, id: adminId, claimed_at: claimedAt, changed_at: changedAt } = row;
  if (claimedAt === null || changedAt === null) return { id, adminId };
  const own = {
    name: row.own_name ?? row.name,
    isNameTyped: row.own_name !== null,
    player: row.player ?? undefined,
    team: row.own_team ?? undefined,
    keyDigest: row.key_digest ?? undefined,
    claimedAt,
    changedAt,
  };
  return { id, adminId, own };
}
