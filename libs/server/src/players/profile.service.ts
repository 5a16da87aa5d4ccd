import {
  NAME_TAKEN,
  addDays,
  normaliseName,
  withoutDomain,
  type Profile,
  type ProfileChange,
} from '@breakroom/contract';
import { Database, nameKey, type Db, type PlayerRow } from '@breakroom/storage';
import { HttpStatus, Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DailyService } from '../daily/daily.service';
import { unknownKey, type Caller } from '../http/caller';
import { keyDigest } from '../http/player-key';
import { HttpProblem, badField } from '../http/problem';
import { RateLimiter } from '../limits/rate-limiter';
import { OPTIONS, type ServerOptions } from '../options';
import { ProfileRepository, profileOf } from './profile.repository';

/** What players do to their own records. Each change reads the player again inside its transaction. */
@Injectable()
export class ProfileService implements OnModuleInit {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly database: Database,
    private readonly limiter: RateLimiter,
    private readonly daily: DailyService,
    private readonly repository: ProfileRepository,
  ) {}

  /** With a name header alone, the name is the player. Earlier releases stored it with its domain. */
  async onModuleInit(): Promise<void> {
    if (!this.options.nameHeader || this.options.userHeader) return;
    // PostgreSQL may be away at the start.
    for (const { id, name } of await this.repository.namedByAddress().catch(() => [])) {
      const to = { name: withoutDomain(name) };
      if (to.name !== name)
        await this.database.write((db) => this.repository.move(db, id, to), { kind: 'change' });
    }
  }

  async find(caller: Caller): Promise<Profile | undefined> {
    const row = await this.rowOf(caller);
    if (!row) return undefined;
    const profile = profileOf(row);
    return {
      ...profile,
      name: row.given_name ?? caller.name ?? profile.name,
      team: caller.team ?? profile.team,
    };
  }

  /** Throws unless the caller is a stored player. */
  async require(caller: Caller, db?: Db): Promise<PlayerRow> {
    caller.asOwner();
    const row = await this.rowOf(caller, db);
    if (row) return row;
    throw new HttpProblem(
      HttpStatus.NOT_FOUND,
      'The caller is not stored yet. Send PUT /me first.',
    );
  }

  /** Claims a name, renames the caller, or picks their team. */
  async change({ name: typed, team }: ProfileChange, caller: Caller): Promise<Profile> {
    const digest = (caller.player ?? caller.name) ? undefined : requireKey(caller);
    this.limiter.spend('changes', digest ?? caller.asOwner().id, caller.address);
    const ownTeam = team && this.siteTeam(team);
    const row = await this.database.write(
      async (db) => {
        const before = await (digest
          ? this.repository.findByKey(db, digest)
          : this.rowOf(caller, db));
        const name = caller.name ?? typed ?? before?.own_name ?? before?.name;
        if (name === undefined) throw badField('name', 'is missing: a first claim needs one');
        if (digest) await this.checkName(db, name, before);

        const to = { name, player: caller.player };
        const isRenamed = before && !caller.name && name !== before.own_name;
        const id = isRenamed
          ? await this.repository.move(db, before.id, to)
          : (before?.id ?? caller.playerId ?? nameKey(name));
        if (ownTeam !== undefined)
          await this.repository.moveToTeam(db, id, ownTeam, addDays(this.daily.today(), -1));
        return this.repository.register(db, id, {
          name,
          player: caller.player ?? null,
          own_name: caller.name ? null : name,
          ...(digest && { key_digest: digest }),
          ...(ownTeam !== undefined && { own_team: ownTeam }),
        });
      },
      { kind: 'post' },
    );
    return profileOf(row);
  }

  async replaceKey(key: string, caller: Caller): Promise<void> {
    const [old, next] = [requireKey(caller), keyDigest(key)];
    this.limiter.spend('changes', old, caller.address);
    await this.database.write(
      async (db) => {
        const [row, taken] = [
          await this.repository.findByKey(db, old),
          await this.repository.findByKey(db, next),
        ];
        // A retry finds the new key in place.
        if (!row && taken) return;
        if (!row || !caller.holder) throw unknownKey();
        if (taken && taken.id !== row.id) throw badField('key', 'must be new');
        await this.repository.register(db, row.id, { key_digest: next });
      },
      { kind: 'change' },
    );
  }

  /** Gives a key's entries and saves to the signed-in caller. The key is then nobody's. */
  async join(caller: Caller): Promise<Profile> {
    const { player, address } = caller;
    if (!player) throw new HttpProblem(HttpStatus.UNAUTHORIZED, 'Nobody is signed in.');
    const digest = requireKey(caller);
    this.limiter.spend('changes', caller.asOwner().id, address);
    const row = await this.database.write(
      async (db) => {
        const from = await this.repository.findByKey(db, digest);
        if (!from)
          throw new HttpProblem(HttpStatus.NOT_FOUND, '"X-Player-Key" is no player\'s key.');
        const account = await this.rowOf(caller, db);
        const name = caller.name ?? account?.own_name ?? from.own_name ?? from.name;
        const id = await this.repository.move(db, from.id, { name, player });
        return this.repository.register(db, id, {
          name,
          player,
          own_name: caller.name ? null : name,
          key_digest: null,
        });
      },
      { kind: 'change' },
    );
    return profileOf(row);
  }

  async erase(caller: Caller): Promise<void> {
    const { id, claimed_at, key_digest } = await this.require(caller);
    this.limiter.spend('erasures', id, caller.address);
    // Only a key takes entries over.
    const erases = await this.repository.erasureOf(
      id,
      (key_digest && claimed_at) ?? new Date(0).toISOString(),
    );
    await this.database.write(
      async (db) => {
        await this.require(caller, db);
        await this.repository.erase(db, erases);
      },
      { kind: 'change', erases },
    );
  }

  private async rowOf({ playerId, holder }: Caller, db?: Db): Promise<PlayerRow | undefined> {
    if (holder && !db) return holder;
    const row = playerId === undefined ? undefined : await this.repository.find('id', playerId, db);
    return !holder || holder.key_digest === row?.key_digest ? row : undefined;
  }

  /** A first claim takes over a name's entries, and a rename may not. */
  private async checkName(db: Db, name: string, own: PlayerRow | undefined): Promise<void> {
    const use = await this.repository.useOfName(db, name, own?.id);
    if (use === 'free' || (use === 'used' && !own)) return;
    const detail =
      use === 'held' ? '"name" is another player\'s.' : '"name" has someone else\'s entries.';
    throw new HttpProblem(HttpStatus.CONFLICT, detail, { type: NAME_TAKEN });
  }

  private siteTeam(wanted: string): string {
    const { teams = [], teamHeader } = this.options;
    const team = teamHeader
      ? undefined
      : teams.find(({ name }) => normaliseName(name) === normaliseName(wanted));
    if (team) return team.name;
    throw badField(
      'team',
      teamHeader ? 'comes from sign-on on this site' : 'must be one of --teams',
    );
  }
}

/** The digest of the key that the caller has sent. */
function requireKey({ key }: Caller): string {
  if (key?.text) return keyDigest(key.text);
  if (key) throw badField('X-Player-Key', "must be 20 characters of Crockford's base 32");
  throw new HttpProblem(HttpStatus.UNAUTHORIZED, '"X-Player-Key" is missing.');
}
