import { isDaily } from '@breakroom/engine';
import type { ExportedSave, ImportResult, PlayerSettings, SheetFault } from '@breakroom/contract';
import {
  ArchiveReader,
  cupKey,
  entryKey,
  formerIdOf,
  playerIdOf,
  type ArchiveHead,
  type Candidates,
  type Db,
  type FullRecord,
} from '@breakroom/storage';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { setImmediate } from 'node:timers/promises';
import { AuditService } from '../audit/audit.service';
import { CupsRepository, type CupChanges } from '../cups/cups.repository';
import { dailySeed, wrongSeed } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { readBody } from '../http/read-body';
import { OPTIONS, type ServerOptions } from '../options';
import { RunVerifier } from '../verifying/run-verifier';
import { ImportRepository, type Outcome } from './import.repository';
import { ProfileTransferRepository } from './profile-transfer.repository';
import { Spool } from './spool';

const TIME_LIMITS = { maxSilenceMs: 60_000, maxMs: 30 * 60_000 };
/** How long runs are replayed before other requests get a turn. */
const TURN_MS = 10;
const MAX_GAMES_NAMED = 20;

export interface ImportRequest {
  readonly game?: string;
  readonly removals: boolean;
  readonly dryRun: boolean;
}

/** All that an import changes. */
interface Changes {
  readonly outcomes: readonly Outcome[];
  readonly removed: number;
  readonly settings: readonly PlayerSettings[];
  readonly cups: CupChanges;
  readonly changedProfiles: number;
  readonly changedSaves: number;
}

/** An export beside its entries. Only `removals` makes it erase anything, or override what is set here. */
interface Head extends ArchiveHead {
  readonly saves: Spool<ExportedSave>;
  readonly removals: boolean;
  readonly toErase: readonly string[];
}

@Injectable()
export class ImportService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly games: GameCatalogue,
    private readonly verifier: RunVerifier,
    private readonly audit: AuditService,
    private readonly cups: CupsRepository,
    private readonly profiles: ProfileTransferRepository,
    private readonly repository: ImportRepository,
  ) {}

  /** An export or a plain list. It checks every entry before it stores any, so posts wait only while it writes. */
  async importJson(
    request: Request,
    { game, removals, dryRun }: ImportRequest,
    caller: Caller,
  ): Promise<ImportResult> {
    const [entries, saves] = [new Spool<FullRecord>(), new Spool<ExportedSave>()];
    try {
      const received = await this.receive(request, game, entries, saves);
      const toErase = new Set(removals ? received.removed : []);
      const unknownGames = await this.checkAll(entries.items(), toErase);
      for (const { id } of received.profiles) toErase.delete(id);
      const head = { ...received, saves, removals, toErase: [...toErase] };
      const changes = await (dryRun
        ? this.preview(entries.items(), head)
        : this.store(entries.items(), head, caller, game));
      return {
        ...countsOf(changes),
        ...(removals && { removed: changes.removed }),
        ...(unknownGames.length > 0 && { unknownGames }),
      };
    } finally {
      await Promise.all([entries.close(), saves.close()]);
    }
  }

  private async preview(entries: Candidates, head: Head): Promise<Changes> {
    const arriving = new Set<string>();
    const outcomes = await this.repository.previewEntries(entries, ({ writes }) => {
      for (const { record } of writes)
        arriving.add(playerIdOf(record)).add(formerIdOf(record) ?? '');
    });
    const profiles = (await this.profiles.changesFor(head.profiles)).filter(({ own }) => own);
    for (const { adminId } of profiles) arriving.add(adminId);
    return {
      changedProfiles: profiles.length + (await this.profiles.countErased(head.toErase)),
      changedSaves: await this.profiles.takeSaves(
        head.saves.items(),
        new Set(profiles.map(({ id }) => id)),
      ),
      outcomes,
      removed: await this.repository.countEntries(head.toErase),
      settings: await this.repository.newSettings(head.players, head.removals, arriving),
      cups: await this.cups.changesFor(head.cups, head.toErase),
    };
  }

  private store(entries: Candidates, head: Head, caller: Caller, game?: string): Promise<Changes> {
    const keys = head.toErase;
    return this.audit.change(
      caller,
      async (db, note) => {
        // Players come first, because a rename changes the keys of their entries.
        const profiles = await this.profiles.changesFor(head.profiles, db);
        await this.profiles.apply(db, profiles);
        const changedProfiles =
          profiles.filter(({ own }) => own).length + (await this.profiles.countErased(keys, db));
        const changedSaves = await this.profiles.takeSaves(head.saves.items(), new Set(), db);
        const outcomes = await this.repository.addEntries(db, entries);
        const cups = await this.applyCups(db, head);
        const inUse = new Set((await this.cups.tournaments(db)).map(({ id }) => cupKey(id)));
        const barred = head.removed.filter((key) => !inUse.has(key));
        const removed = await this.repository.applyRemovals(db, barred, keys);
        const settings = await this.repository.newSettings(
          head.players,
          head.removals,
          undefined,
          db,
        );
        await this.repository.addSettings(db, settings);

        const changes = { outcomes, removed, settings, cups, changedProfiles, changedSaves };
        note({ what: 'import', game, count: countsOf(changes).imported });
        if (removed > 0) note({ what: 'erase', count: removed });
        for (const { id, title } of cups.deleted)
          note({ what: 'delete-cup', target: id, title, count: 1 });
        return changes;
      },
      { kind: 'import', erases: keys.length > 0 ? { keys } : undefined },
    );
  }

  private async applyCups(db: Db, head: Head): Promise<CupChanges> {
    const changes = await this.cups.changesFor(head.cups, head.toErase, db);
    for (const cup of changes.added) await this.cups.addTournament(db, cup);
    for (const { id } of changes.deleted) await this.cups.removeTournament(db, id);
    return changes;
  }

  /** Spools the entries and the saves, and gives the rest. */
  private async receive(
    request: Request,
    game: string | undefined,
    entries: Spool<FullRecord>,
    saves: Spool<ExportedSave>,
  ): Promise<ArchiveHead> {
    const { maxImportBytes: maxBytes, timeZone } = this.options;
    const reader = new ArchiveReader(game, new Date().toISOString(), timeZone);
    await readBody(request, { ...TIME_LIMITS, maxBytes }, async (chunk) => {
      const records = reader.write(chunk);
      if (records.length > 0) await entries.add(records);
      const completed = reader.takeSaves();
      if (completed.length > 0) await saves.add(completed);
      await setImmediate();
    });
    const ending = reader.end();
    if (ending.kind === 'whole') return ending;
    throw unreadable(ending.cause);
  }

  /** Returns the games that are no mode's id. It also takes from `toErase` any key that the export holds. */
  private async checkAll(
    entries: AsyncIterable<FullRecord>,
    toErase: Set<string>,
  ): Promise<string[]> {
    const unknownGames = new Set<string>();
    let count = 0;
    let turnEnd = 0;
    for await (const entry of entries) {
      await this.check(entry, `Nothing was imported: in entry ${++count}, `);
      if (!this.games.has(entry.record.game)) unknownGames.add(entry.record.game);
      if (toErase.size > 0) toErase.delete(entryKey(entry.record));
      if (performance.now() < turnEnd) continue;
      await setImmediate();
      turnEnd = performance.now() + TURN_MS;
    }
    return [...unknownGames].slice(0, MAX_GAMES_NAMED);
  }

  private async check({ record, replay }: FullRecord, context: string): Promise<void> {
    const { game, seed, score } = record;
    if (seed === undefined) return;
    if (isDaily(record) && seed !== dailySeed(record))
      throw new HttpProblem(HttpStatus.UNPROCESSABLE_ENTITY, context + wrongSeed(record));
    if (replay) await this.verifier.verify({ game, seed, score, ...replay }, context);
  }
}

export function unreadable(cause: string, sheet?: SheetFault): HttpProblem {
  return new HttpProblem(HttpStatus.BAD_REQUEST, `Nothing was imported: ${cause}.`, { sheet });
}

function countsOf({
  outcomes,
  settings,
  cups,
  changedProfiles,
  changedSaves,
}: Changes): ImportResult {
  const imported = outcomes.filter((outcome) => outcome === 'imported').length;
  const others = {
    hiddenPlayers: settings.filter(({ hidden }) => hidden).length,
    renamedPlayers: settings.filter(({ name }) => name).length,
    changedProfiles,
    changedSaves,
    addedCups: cups.added.length,
    deletedCups: cups.deleted.length,
  };
  return {
    imported,
    skipped: outcomes.length - imported,
    ...Object.fromEntries(Object.entries(others).filter(([, count]) => count > 0)),
  };
}
