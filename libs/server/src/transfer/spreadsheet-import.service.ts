import type { ImportResult } from '@breakroom/contract';
import { readSpreadsheet, Store } from '@breakroom/storage';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { MIMEType } from 'node:util';
import { AuditService } from '../audit/audit.service';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { MEGABYTE, readWholeBody } from '../http/read-body';
import { OPTIONS, type ServerOptions } from '../options';
import type { ImportRequest } from './import.service';

export const CSV = 'text/csv';
/** It is parsed in one go, which holds other requests up. This is room for 100,000 rows. */
const LIMITS = { type: CSV, maxBytes: 4 * MEGABYTE, maxSilenceMs: 60_000, maxMs: 5 * 60_000 };
const PREVIEW_ROWS = 10;

/** Imports one game's scores from CSV. They stay unverified. */
@Injectable()
export class SpreadsheetImportService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly audit: AuditService,
    private readonly store: Store,
  ) {}

  async import(
    request: Request,
    { game, dryRun }: ImportRequest,
    caller: Caller,
  ): Promise<ImportResult> {
    const refusal = (cause: string): HttpProblem =>
      new HttpProblem(HttpStatus.BAD_REQUEST, `Nothing was imported: ${cause}.`);
    if (game === undefined) throw refusal('a CSV needs "game" in the query');

    const bytes = await readWholeBody(request, LIMITS);
    const charset =
      new MIMEType(request.get('Content-Type') ?? CSV).params.get('charset') ?? 'utf-8';
    const { timeZone } = this.options;
    const sheet = await readSpreadsheet(bytes, charset, {
      game,
      timeZone,
      date: new Date().toISOString(),
    });
    if (sheet.kind === 'invalid') throw refusal(sheet.cause);

    const { records } = sheet;
    const { imported, skipped } = await (dryRun
      ? this.store.previewImport([records])
      : this.store.importBatches([records], []));
    if (!dryRun) await this.audit.note(caller, { what: 'import', count: imported });
    const preview = records
      .slice(0, PREVIEW_ROWS)
      .map(({ record: { name, score, date } }) => ({ name, score, date }));
    return { imported, skipped: skipped + sheet.skipped, ...(dryRun && { preview }) };
  }
}
