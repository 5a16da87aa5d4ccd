import { boardKey } from '@breakroom/engine';
import type {
  ExportedBoard,
  ExportedResult,
  ExportedSave,
  ImportResult,
  PlayerSettings,
  SheetFault,
} from '@breakroom/contract';
import {
  ArchiveReader,
  cupKey,
  entryKey,
  formerIdOf,
  playerIdOf,
  type ArchiveHead,
  type FullRecord,
} from '@breakroom/storage';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { setImmediate } from 'node:timers/promises';
import { AuditService } from '../audit/audit.service';
import { CupsRepository, type CupChanges } from '../cups/cups.repository';
import { GameCatalogue } from '../games/game-catalogue';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { readBody } from '../http/read-body';
import { OPTIONS, type ServerOptions } from '../options';
import { RunVerifier } from '../verifying/run-verifier';
import { ContestImportService } from './contest-import.service';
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
  readonly otherSeed: number;
}

/** The lists that may be too large for memory. */
interface Spools {
  readonly entries: Spool<FullRecord>;
  readonly saves: Spool<ExportedSave>;
  readonly results: Spool<ExportedResult>;
}

/** A whole export. Only `removals` makes it erase anything, or override what is set here. */
interface Archive extends ArchiveHead, Spools {
  /** Its own list, after the boards of its entries that may still be open. */
  readonly seeds: readonly ExportedBoard[];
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
    private readonly contest: ContestImportService,
    private readonly profiles: ProfileTransferRepository,
    private readonly repository: ImportRepository,
  ) {}

  /** An export or a plain list. It checks every entry before it stores any, so posts wait only while it writes. */
  async importJson(
    request: Request,
    { game, removals, dryRun }: ImportRequest,
    caller: Caller,
  ): Promise<ImportResult> {
    const spools: Spools = { entries: new Spool(), saves: new Spool(), results: new Spool() };
    try {
      const head = await this.receive(request, game, spools);
      const toErase = new Set(removals ? head.removed : []);
      const { unknownGames, openBoards } = await this.checkAll(spools.entries.items(), toErase);
      for (const { id } of head.profiles) toErase.delete(id);
      const seeds = [...openBoards, ...(head.boards ?? [])];
      const archive = { ...head, ...spools, seeds, removals, toErase: [...toErase] };
      const changes = await (dryRun ? this.preview(archive) : this.store(archive, caller, game));
      return {
        ...countsOf(changes),
        ...(removals && { removed: changes.removed }),
        ...(unknownGames.length > 0 && { unknownGames }),
      };
    } finally {
      await Promise.all([spools.entries.close(), spools.saves.close(), spools.results.close()]);
    }
  }

  private async preview(archive: Archive): Promise<Changes> {
    const { entries, skipped } = without(
      archive.entries.items(),
      await this.contest.takeSeeds(archive.seeds),
    );
    const arriving = new Set<string>();
    const outcomes = await this.repository.previewEntries(entries, ({ writes }) => {
      for (const { record } of writes)
        arriving.add(playerIdOf(record)).add(formerIdOf(record) ?? '');
    });
    const profiles = (await this.profiles.changesFor(archive.profiles)).filter(({ own }) => own);
    for (const { adminId } of profiles) arriving.add(adminId);
    return {
      changedProfiles: profiles.length + (await this.profiles.countErased(archive.toErase)),
      changedSaves: await this.profiles.takeSaves(
        archive.saves.items(),
        new Set(profiles.map(({ id }) => id)),
      ),
      outcomes,
      otherSeed: skipped.count,
      removed: await this.repository.countEntries(archive.toErase),
      settings: await this.repository.newSettings(archive.players, archive.removals, arriving),
      cups: await this.cups.changesFor(archive.cups, archive.toErase),
    };
  }

  private store(archive: Archive, caller: Caller, game?: string): Promise<Changes> {
    const keys = archive.toErase;
    return this.audit.change(
      caller,
      async (db, note) => {
        // Players come first, because a rename changes the keys of their entries.
        const profiles = await this.profiles.changesFor(archive.profiles, db);
        await this.profiles.apply(db, profiles);
        const changedProfiles =
          profiles.filter(({ own }) => own).length + (await this.profiles.countErased(keys, db));
        const changedSaves = await this.profiles.takeSaves(archive.saves.items(), new Set(), db);
        const { entries, skipped } = without(
          archive.entries.items(),
          await this.contest.takeSeeds(archive.seeds, db),
        );
        const changedBoards = new Set<string>();
        const outcomes = await this.repository.addEntries(db, entries, ({ writes }) => {
          for (const { record } of writes) changedBoards.add(boardKey(record));
        });
        const cups = await this.contest.takeTournaments(db, archive.cups, keys);
        const inUse = new Set((await this.cups.tournaments(db)).map(({ id }) => cupKey(id)));
        const barred = archive.removed.filter((key) => !inUse.has(key));
        const removed = await this.repository.applyRemovals(db, barred, keys);
        const settings = await this.repository.newSettings(
          archive.players,
          archive.removals,
          undefined,
          db,
        );
        await this.repository.addSettings(db, settings);
        await this.contest.takeResults(db, archive, archive.results.items(), changedBoards);

        const changes = {
          outcomes,
          removed,
          settings,
          cups,
          changedProfiles,
          changedSaves,
          otherSeed: skipped.count,
        };
        note({ what: 'import', game, count: countsOf(changes).imported });
        if (removed > 0) note({ what: 'erase', count: removed });
        for (const { id, title } of cups.deleted)
          note({ what: 'delete-cup', target: id, title, count: 1 });
        return changes;
      },
      { kind: 'import', erases: keys.length > 0 ? { keys } : undefined },
    );
  }

  /** Spools the long lists, and gives the rest. */
  private async receive(
    request: Request,
    game: string | undefined,
    { entries, saves, results }: Spools,
  ): Promise<ArchiveHead> {
    const { maxImportBytes: maxBytes, timeZone } = this.options;
    const reader = new ArchiveReader(game, new Date().toISOString(), timeZone);
    await readBody(request, { ...TIME_LIMITS, maxBytes }, async (chunk) => {
      const records = reader.write(chunk);
      if (records.length > 0) await entries.add(records);
      const { playerSaves, cupResults } = reader.takeLists();
      if (playerSaves.length > 0) await saves.add(playerSaves);
      if (cupResults.length > 0) await results.add(cupResults);
      await setImmediate();
    });
    const ending = reader.end();
    if (ending.kind === 'whole') return ending;
    throw unreadable(ending.cause);
  }

  /** Replays every run. It also takes from `toErase` any key that the export holds. */
  private async checkAll(
    entries: AsyncIterable<FullRecord>,
    toErase: Set<string>,
  ): Promise<{ unknownGames: string[]; openBoards: ExportedBoard[] }> {
    const unknownGames = new Set<string>();
    const openBoards: ExportedBoard[] = [];
    let count = 0;
    let turnEnd = 0;
    for await (const entry of entries) {
      await this.check(entry, `Nothing was imported: in entry ${++count}, `);
      if (!this.games.has(entry.record.game)) unknownGames.add(entry.record.game);
      const board = this.contest.openBoardOf(entry);
      if (board) openBoards.push(board);
      if (toErase.size > 0) toErase.delete(entryKey(entry.record));
      if (performance.now() < turnEnd) continue;
      await setImmediate();
      turnEnd = performance.now() + TURN_MS;
    }
    return { unknownGames: [...unknownGames].slice(0, MAX_GAMES_NAMED), openBoards };
  }

  private async check({ record, replay }: FullRecord, context: string): Promise<void> {
    const { game, day, seed, score } = record;
    if (seed && replay) await this.verifier.verify({ game, day, seed, score, ...replay }, context);
  }
}

/** `skipped.count` is known once `entries` have been read. */
function without(
  all: AsyncIterable<FullRecord>,
  isSkipped: (entry: FullRecord) => boolean,
): { entries: AsyncIterable<FullRecord>; skipped: { count: number } } {
  const skipped = { count: 0 };
  async function* entries(): AsyncGenerator<FullRecord> {
    for await (const entry of all) {
      if (isSkipped(entry)) skipped.count++;
      else yield entry;
    }
  }
  return { entries: entries(), skipped };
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
  otherSeed,
}: Changes): ImportResult {
  const imported = outcomes.filter((outcome) => outcome === 'imported').length;
  const others = {
    hiddenPlayers: settings.filter(({ hidden }) => hidden).length,
    renamedPlayers: settings.filter(({ name }) => name).length,
    changedProfiles,
    changedSaves,
    otherSeed,
    changedCups: cups.changed.length,
    addedCups: cups.added.length,
    deletedCups: cups.deleted.length,
  };
  return {
    imported,
    skipped: outcomes.length - imported + otherSeed,
    ...Object.fromEntries(Object.entries(others).filter(([, count]) => count > 0)),
  };
}
