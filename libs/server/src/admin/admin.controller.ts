import {
  API_PATH,
  exportQuerySchema,
  importQuerySchema,
  isMisspeltDryRun,
  removalQuerySchema,
  type ImportResult,
  type RemovalCount,
} from '@breakroom/contract';
import {
  writeArchive,
  type OfficeSetup,
  type ScoreStore,
  type Selection,
  type SiteExtras,
} from '@breakroom/storage';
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
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { createZodDto } from 'nestjs-zod';
import { Caller } from '../callers/caller';
import { CallerPipe, FromRequest } from '../callers/sign-on';
import { EntryIdPipe, NO_SUCH_ENTRY, noSuchEntry } from '../http/entry-id.pipe';
import { KnownGame } from '../http/known-game.guard';
import { HttpProblem } from '../http/problem';
import { mediaTypeOf } from '../http/read-body';
import { BAD_FIELD, JsonBody, Operation } from '../openapi/operation';
import { OPTIONS, SCORE_STORE, SITE_STORE, type ScoresOptions } from '../options';
import { ForAdministrators } from './admin.guard';
import { Audit } from './audit';
import { writeCsv } from './csv';
import { Downloads } from './downloads';
import { Importer } from './importer';
import { CSV, SpreadsheetImporter } from './spreadsheet-importer';

class RemovalQuery extends createZodDto(removalQuerySchema) {}
class ExportQuery extends createZodDto(exportQuerySchema) {}
class ImportQuery extends createZodDto(importQuerySchema) {}

const GONE = { 204: 'Gone. It cannot be sent or imported again.' };
const EXAMPLE_IMPORT = {
  version: 1,
  scores: [{ game: '2048', name: 'Ada', score: 44, date: '2030-01-31' }],
};

@Controller(API_PATH)
@ForAdministrators()
export class AdminController {
  constructor(
    @Inject(OPTIONS) private readonly options: ScoresOptions,
    private readonly audit: Audit,
    private readonly importer: Importer,
    private readonly spreadsheets: SpreadsheetImporter,
    private readonly downloads: Downloads,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
    @Inject(SITE_STORE) private readonly site: SiteExtras,
  ) {}

  @Get('admin')
  @Operation('Check the admin token', { 204: 'It is right, or the caller needs none.' })
  @HttpCode(HttpStatus.NO_CONTENT)
  @Header('Cache-Control', 'no-store')
  checkToken(): void {
    // The guard has done all that is asked.
  }

  @Delete('scores/:id')
  @Operation('Remove an entry for good', { ...GONE, ...NO_SUCH_ENTRY })
  @HttpCode(HttpStatus.NO_CONTENT)
  async removeEntry(
    @Param('id', EntryIdPipe) id: string,
    @FromRequest(CallerPipe) caller: Caller,
  ): Promise<void> {
    if ((await this.store.remove({ id })) === 0) throw noSuchEntry();
    await this.audit.note(caller, { what: 'remove', target: id, count: 1 });
  }

  @Delete('scores')
  @Operation(
    'Remove the entries that match every filter given',
    { 200: 'With `dryRun`: the counts that match.', ...GONE, ...BAD_FIELD },
    'RemovalCount',
  )
  @KnownGame('query')
  async removeEntries(
    @Query() { dryRun, ...selection }: RemovalQuery,
    @FromRequest(CallerPipe) caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<RemovalCount | undefined> {
    if ((selection.player ?? selection.name ?? selection.since) === undefined) {
      throw new HttpProblem(HttpStatus.BAD_REQUEST, '"player", "name" or "since" must be given.');
    }
    if (dryRun) {
      const { entries, playerIds } = await this.match(selection);
      return { entries, players: playerIds.size };
    }
    await this.audit.note(caller, { what: 'remove', count: await this.store.remove(selection) });
    response.status(HttpStatus.NO_CONTENT);
    return undefined;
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
        ? writeCsv(this.site.standings(selection), this.options.timeZone)
        : writeArchive(this.store, selection, await this.setupFor(selection));
    await this.downloads.send(response, `breakroom-scores.${format}`, text);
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
  @KnownGame('query')
  @JsonBody('Import', EXAMPLE_IMPORT)
  @HttpCode(HttpStatus.OK)
  async importScores(
    @Req() request: Request,
    @Query() query: ImportQuery,
    @FromRequest(CallerPipe) caller: Caller,
  ): Promise<ImportResult> {
    // Other unknown parameters are ignored, but passing over this one would turn a trial into the real thing.
    if (Object.keys(request.query).some(isMisspeltDryRun))
      throw new HttpProblem(
        HttpStatus.BAD_REQUEST,
        '"dryRun" is misspelt, so nothing was imported.',
      );
    const importer = mediaTypeOf(request) === CSV ? this.spreadsheets : this.importer;
    const result = await importer.import(request, query);
    if (!query.dryRun) await this.audit.note(caller, { what: 'import', count: result.imported });
    if (result.removed) await this.audit.note(caller, { what: 'erase', count: result.removed });
    return result;
  }

  /** A filtered export has the settings of its own players alone, and no tournaments. */
  private async setupFor(selection: Selection): Promise<OfficeSetup> {
    const setup = await this.site.office.setup();
    if (Object.values(selection).every((filter) => !filter)) return setup;
    const ids = setup.players.length > 0 ? (await this.match(selection)).playerIds : undefined;
    return { players: setup.players.filter(({ id }) => ids?.has(id)), cups: [] };
  }

  private async match(selection: Selection): Promise<{ entries: number; playerIds: Set<string> }> {
    const playerIds = new Set<string>();
    let entries = 0;
    for await (const { playerId } of this.site.standings(selection)) {
      playerIds.add(playerId);
      entries++;
    }
    return { entries, playerIds };
  }
}
