import {
  API_PATH,
  exportQuerySchema,
  importQuerySchema,
  type ImportResult,
} from '@breakroom/contract';
import { Controller, Get, HttpCode, HttpStatus, Post, Query, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { createZodDto } from 'nestjs-zod';
import { ForAdministrators } from '../admin/admin.guard';
import { KnownGame } from '../games/known-game.guard';
import { Caller } from '../http/caller';
import { mediaTypeOf } from '../http/read-body';
import { CurrentCaller } from '../http/sign-on';
import { BAD_FIELD, JsonBody, Operation } from '../openapi/operation';
import { SelectionPipe } from '../scores/selection.pipe';
import { Downloads } from './downloads';
import { ExportService } from './export.service';
import { ImportService } from './import.service';
import { SHEET_TYPE, SheetImportService } from './sheet-import.service';

class ExportQuery extends createZodDto(exportQuerySchema) {}
class ImportQuery extends createZodDto(importQuerySchema) {}

const EXAMPLE_IMPORT = {
  version: 1,
  scores: [{ game: '2048', name: 'Ada', score: 44, date: '2025-01-31' }],
};

@Controller(API_PATH)
@ForAdministrators()
@KnownGame('query')
export class TransferController {
  constructor(
    private readonly exports: ExportService,
    private readonly imports: ImportService,
    private readonly sheets: SheetImportService,
    private readonly downloads: Downloads,
  ) {}

  @Get('export')
  @Operation(
    'Export everything, or the entries that match every filter given',
    { 200: 'With players and replays as JSON, or the entries alone as text/csv.', ...BAD_FIELD },
    'Export',
  )
  exportScores(
    @Query(SelectionPipe) { format, ...selection }: ExportQuery,
    @Res() response: Response,
  ): Promise<void> {
    const text = format === 'csv' ? this.exports.asCsv(selection) : this.exports.asJson(selection);
    return this.downloads.send(response, `breakroom-scores.${format}`, text);
  }

  @Post('import')
  @Operation(
    'Import an export, a plain list of scores, or with `game` a spreadsheet as text/csv',
    {
      200: 'All of it was taken. Known and removed entries count as skipped.',
      413: 'The body is over --max-storage.',
      422: 'A replay does not give its score, so nothing was imported.',
    },
    'ImportResult',
  )
  @JsonBody('Import', EXAMPLE_IMPORT)
  @HttpCode(HttpStatus.OK)
  importScores(
    @Req() request: Request,
    @Query() query: ImportQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<ImportResult> {
    return SHEET_TYPE.test(mediaTypeOf(request) ?? '')
      ? this.sheets.importSheet(request, query, caller)
      : this.imports.importJson(request, query, caller);
  }
}
