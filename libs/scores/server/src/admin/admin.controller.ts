import {
  API_PATH,
  exportQuerySchema,
  importQuerySchema,
  removalQuerySchema,
  type ImportResult,
} from '@breakroom/scores/contract';
import { writeArchive, type ScoreStore, type SiteExtras } from '@breakroom/scores/store';
import {
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  HttpStatus,
  Inject,
  Param,
  Post,
  Query,
  Req,
  Res,
  UseGuards,
} from '@nestjs/common';
import { ApiSecurity, ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { createZodDto } from 'nestjs-zod';
import { EntryIdPipe, NO_SUCH_ENTRY, noSuchEntry } from '../http/entry-id.pipe';
import { KnownGame } from '../http/known-game.guard';
import { HttpProblem } from '../http/problem';
import { BAD_FIELD, JsonBody, Operation, Responses } from '../openapi/operation';
import { SCORE_STORE, SITE_STORE } from '../options';
import { AdminGuard } from './admin.guard';
import { writeCsv } from './csv';
import { Downloads } from './downloads';
import { Importer } from './importer';

class RemovalQuery extends createZodDto(removalQuerySchema) {}
class ExportQuery extends createZodDto(exportQuerySchema) {}
class ImportQuery extends createZodDto(importQuerySchema) {}

const GONE = { 204: 'Gone. It cannot be sent or imported again.' };
const EXAMPLE_IMPORT = {
  version: 1,
  scores: [{ game: '2048', name: 'Ada', score: 44, date: '2030-01-31' }],
};

@Controller(API_PATH)
@ApiTags('Administration')
@UseGuards(AdminGuard)
@ApiSecurity('adminHeader')
@ApiSecurity('bearer')
@Responses({ 401: 'The admin token is wrong, missing or unset.' })
export class AdminController {
  constructor(
    private readonly importer: Importer,
    private readonly downloads: Downloads,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
    @Inject(SITE_STORE) private readonly site: SiteExtras,
  ) {}

  @Get('admin')
  @Operation('Check the admin token', { 204: 'It is right.' })
  @HttpCode(HttpStatus.NO_CONTENT)
  @Header('Cache-Control', 'no-store')
  checkToken(): void {
    // The guard has done all that is asked.
  }

  @Delete('scores/:id')
  @Operation('Remove an entry for good', { ...GONE, ...NO_SUCH_ENTRY })
  @HttpCode(HttpStatus.NO_CONTENT)
  async removeEntry(@Param('id', EntryIdPipe) id: string): Promise<void> {
    if ((await this.store.remove({ id })) === 0) throw noSuchEntry();
  }

  @Delete('scores')
  @Operation('Remove the entries that match every filter given', { ...GONE, ...BAD_FIELD })
  @KnownGame('query')
  @HttpCode(HttpStatus.NO_CONTENT)
  async removeEntries(@Query() selection: RemovalQuery): Promise<void> {
    if ((selection.player ?? selection.name ?? selection.since) === undefined) {
      throw new HttpProblem(HttpStatus.BAD_REQUEST, '"player", "name" or "since" must be given.');
    }
    await this.store.remove(selection);
  }

  @Get('export')
  @Operation(
    'Export everything, or the entries that match every filter given',
    { 200: 'With players and replays as JSON, or the entries alone as text/csv.', ...BAD_FIELD },
    'Export',
  )
  @Header('Cache-Control', 'no-store')
  @KnownGame('query')
  async exportScores(
    @Query() { format, ...selection }: ExportQuery,
    @Res() response: Response,
  ): Promise<void> {
    const text =
      format === 'csv'
        ? writeCsv(this.site.standings(selection))
        : writeArchive(this.store, selection);
    await this.downloads.send(response, `breakroom-scores.${format}`, text);
  }

  @Post('import')
  @Operation(
    'Import an export, or a plain list of scores',
    {
      200: 'All of it was taken. Known and removed entries count as skipped.',
      413: 'The body is over --max-storage.',
      422: 'A replay does not give its score, so nothing was imported.',
    },
    'ImportResult',
  )
  @KnownGame('query')
  @JsonBody('Import', EXAMPLE_IMPORT)
  @HttpCode(HttpStatus.OK)
  importScores(@Req() request: Request, @Query() { game }: ImportQuery): Promise<ImportResult> {
    return this.importer.import(request, game);
  }
}
