import { isDaily } from '@breakroom/engine';
import type { ImportResult } from '@breakroom/contract';
import {
  ArchiveReader,
  entryKey,
  readSpreadsheet,
  type Candidates,
  type ArchiveHead,
  type FullRecord,
} from '@breakroom/storage';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { setImmediate } from 'node:timers/promises';
import { MIMEType } from 'node:util';
import { AuditService } from '../audit/audit.service';
import { CupsRepository } from '../cups/cups.repository';
import { dailySeed, wrongSeed } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { MEGABYTE, readBody, readWholeBody } from '../http/read-body';
import { OPTIONS, type ServerOptions } from '../options';
import { RunVerifier } from '../verifying/run-verifier';
import { ImportRepository } from './import.repository';
import { Spool } from './spool';

export const CSV = 'text/csv';
/** It is parsed in one go, which holds other requests up. This is room for 100,000 rows. */
const CSV_LIMITS = { type: CSV, maxBytes: 4 * MEGABYTE, maxSilenceMs: 60_000, maxMs: 5 * 60_000 };
const PREVIEW_ROWS = 10;
const TIME_LIMITS = { maxSilenceMs: 60_000, maxMs: 30 * 60_000 };
/** How long runs are replayed before other requests get a turn. */
const TURN_MS = 10;
const MAX_GAMES_NAMED = 20;

interface ImportRequest {
  readonly game?: string;
  readonly removals: boolean;
  readonly dryRun: boolean;
}

@Injectable()
export class ImportService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly games: GameCatalogue,
    private readonly verifier: RunVerifier,
    private readonly audit: AuditService,
    private readonly cups: CupsRepository,
    private readonly repository: ImportRepository,
  ) {}

  /** An export or a plain list. It checks every entry before it stores any, so posts wait only while it writes. */
  async importJson(
    request: Request,
    { game, removals, dryRun }: ImportRequest,
    caller: Caller,
  ): Promise<ImportResult> {
    const entries = new Spool<FullRecord>();
    try {
      const head = await this.receive(request, game, entries);
      const toErase = new Set(removals ? head.removed : []);
      const unknownGames = await this.checkAll(entries.items(), toErase);
      const keys = [...toErase];
      const { removed, ...counts } = dryRun
        ? {
            ...(await this.repository.previewEntries(entries.items())),
            removed: await this.repository.countEntries(keys),
          }
        : await this.store(entries.items(), caller, head, removals ? keys : undefined);
      return {
        ...counts,
        ...(removals && { removed }),
        ...(unknownGames.length > 0 && { unknownGames }),
      };
    } finally {
      await entries.close();
    }
  }

  /** One game's scores from a spreadsheet. They stay unverified. */
  async importCsv(
    request: Request,
    { game, dryRun }: ImportRequest,
    caller: Caller,
  ): Promise<ImportResult> {
    if (game === undefined) throw unreadable('a CSV needs "game" in the query');
    const bytes = await readWholeBody(request, CSV_LIMITS);
    const charset = new MIMEType(request.get('Content-Type') ?? CSV).params.get('charset');
    const defaults = { game, timeZone: this.options.timeZone, date: new Date().toISOString() };
    const sheet = await readSpreadsheet(bytes, charset ?? 'utf-8', defaults);
    if (sheet.kind === 'invalid') throw unreadable(sheet.cause);

    const { records } = sheet;
    const { imported, skipped } = await (dryRun
      ? this.repository.previewEntries(records)
      : this.store(records, caller));
    const preview = records
      .slice(0, PREVIEW_ROWS)
      .map(({ record: { name, score, date } }) => ({ name, score, date }));
    return { imported, skipped: skipped + sheet.skipped, ...(dryRun && { preview }) };
  }

  /** `toErase` comes with `removals`, which also lets the export override what has been set here. */
  private store(
    entries: Candidates,
    caller: Caller,
    head: ArchiveHead = { removed: [], players: [], cups: [] },
    toErase?: readonly string[],
  ): Promise<ImportResult> {
    const keys = toErase ?? [];
    return this.audit.change(
      caller,
      async (db, note) => {
        const result = await this.repository.addEntries(db, entries);
        const removed = await this.repository.applyRemovals(db, head.removed, keys);
        for (const settings of head.players)
          await this.repository.adoptSettings(db, settings, toErase !== undefined);
        for (const cup of head.cups) await this.cups.addTournament(db, cup);
        note({ what: 'import', count: result.imported });
        if (removed > 0) note({ what: 'erase', count: removed });
        return { ...result, removed };
      },
      { kind: 'import', erases: keys.length > 0 ? { keys } : undefined },
    );
  }

  /** Puts the entries in `entries`, and gives the rest. */
  private async receive(
    request: Request,
    game: string | undefined,
    entries: Spool<FullRecord>,
  ): Promise<ArchiveHead> {
    const { maxImportBytes: maxBytes, timeZone } = this.options;
    const reader = new ArchiveReader(game, new Date().toISOString(), timeZone);
    await readBody(request, { ...TIME_LIMITS, maxBytes }, async (chunk) => {
      const records = reader.write(chunk);
      if (records.length > 0) await entries.add(records);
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

function unreadable(cause: string): HttpProblem {
  return new HttpProblem(HttpStatus.BAD_REQUEST, `Nothing was imported: ${cause}.`);
}
