import type { ImportResult, SkipReason } from '@breakroom/contract';
import { SheetError, readSheet, type Sheet } from '@breakroom/storage';
import { Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { MIMEType } from 'node:util';
import { AuditService } from '../audit/audit.service';
import { GameCatalogue } from '../games/game-catalogue';
import type { Caller } from '../http/caller';
import { MEGABYTE, readWholeBody } from '../http/read-body';
import { OPTIONS, type ServerOptions } from '../options';
import { ImportRepository, type Outcome } from './import.repository';
import { unreadable, type ImportRequest } from './import.service';

/** A workbook is taken too, only to be told how to save it. */
export const SHEET_TYPE = /^(text\/csv|application\/vnd\.(ms-excel|[\w.-]+\.spreadsheet[\w.]*))$/;
/** It is parsed in one go, which holds other requests up. This is room for 100,000 rows. */
const LIMITS = { maxBytes: 4 * MEGABYTE, maxSilenceMs: 60_000, maxMs: 5 * 60_000 };
const PREVIEW_ROWS = 10;

/** Imports one game's scores from a spreadsheet. They stay unverified. */
@Injectable()
export class SheetImportService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly games: GameCatalogue,
    private readonly audit: AuditService,
    private readonly repository: ImportRepository,
  ) {}

  async importSheet(
    request: Request,
    { game, dryRun }: ImportRequest,
    caller: Caller,
  ): Promise<ImportResult> {
    if (game === undefined) throw unreadable('a CSV needs "game" in the query');
    const { entries, skipped, ignoredColumns } = await this.receive(request, game);
    const outcomes = await (dryRun
      ? this.repository.previewEntries(entries)
      : this.audit.change(
          caller,
          async (db, note) => {
            const done = await this.repository.addEntries(db, entries);
            note({
              what: 'import',
              game,
              count: done.filter((outcome) => outcome === 'imported').length,
            });
            return done;
          },
          { kind: 'import' },
        ));

    const imported = entries.filter((_, index) => outcomes[index] === 'imported');
    const skippedRows = byReason([
      ...skipped,
      ...entries.map(({ row }, index) => ({ row, reason: outcomes[index] })),
    ]);
    const preview = entries
      .slice(0, PREVIEW_ROWS)
      .map(({ record: { name, score, date } }) => ({ name, score, date }));
    return {
      imported: imported.length,
      skipped: skipped.length + entries.length - imported.length,
      ...(skippedRows.length > 0 && { skippedRows }),
      ...(ignoredColumns.length > 0 && { ignoredColumns: [...ignoredColumns] }),
      ...(dryRun && { preview }),
    };
  }

  private async receive(request: Request, game: string): Promise<Sheet> {
    const type = new MIMEType(request.get('Content-Type') ?? '');
    const bytes = await readWholeBody(request, { ...LIMITS, type: type.essence });
    return readSheet(bytes, {
      game,
      gameNames: this.games.modes.flatMap(({ rules: { id }, title }) =>
        id === game ? [id, title.en, title.ko] : [],
      ),
      charset: type.params.get('charset') ?? 'utf-8',
      timeZone: this.options.timeZone,
      date: new Date().toISOString(),
    }).catch((error: unknown) => {
      throw error instanceof SheetError ? unreadable(error.message, error.fault) : error;
    });
  }
}

function byReason(
  rows: readonly { row: number; reason?: Outcome | SkipReason }[],
): NonNullable<ImportResult['skippedRows']> {
  const groups = new Map<SkipReason, number[]>();
  for (const { row, reason } of rows) {
    if (!reason || reason === 'imported') continue;
    if (!groups.get(reason)?.push(row)) groups.set(reason, [row]);
  }
  return [...groups].map(([reason, numbers]) => ({ reason, rows: numbers }));
}
