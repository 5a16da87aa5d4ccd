import {
  API_PATH,
  exportQuerySchema,
  importQuerySchema,
  removalQuerySchema,
  type ImportResult,
} from '@breakroom/scores/contract';
import { writeArchive, type ScoreStore } from '@breakroom/scores/store';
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
import type { Request, Response } from 'express';
import { pipeline } from 'node:stream/promises';
import { GameCatalogue } from '../game-catalogue';
import { bodyReader, type BodyReader } from '../http/body';
import { EntryIdPipe, noSuchEntry } from '../http/entry-id';
import { HttpProblem } from '../http/problem';
import { requireGame } from '../http/known-game';
import { validate } from '../http/validate';
import { OPTIONS, SCORE_STORE, type ScoresOptions } from '../options';
import { AdminGuard } from './admin.guard';
import { writeCsv } from './csv';
import { Importer } from './importer';

@Controller(API_PATH)
@UseGuards(AdminGuard)
export class AdminController {
  private readonly readBody: BodyReader;

  constructor(
    @Inject(OPTIONS) { maxImportBytes }: ScoresOptions,
    @Inject(GameCatalogue) private readonly games: GameCatalogue,
    @Inject(Importer) private readonly importer: Importer,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {
    this.readBody = bodyReader(maxImportBytes);
  }

  @Get('admin')
  @HttpCode(HttpStatus.NO_CONTENT)
  @Header('Cache-Control', 'no-store')
  checkToken(): void {
    // The guard has done all that is asked.
  }

  @Delete('scores/:id')
  @HttpCode(HttpStatus.NO_CONTENT)
  async removeEntry(@Param('id', EntryIdPipe) id: string): Promise<void> {
    if ((await this.store.remove({ id })) === 0) throw noSuchEntry();
  }

  @Delete('scores')
  @HttpCode(HttpStatus.NO_CONTENT)
  async removeEntries(@Query() query: unknown): Promise<void> {
    const selection = validate(removalQuerySchema, query);
    if ((selection.player ?? selection.name ?? selection.since) === undefined) {
      throw new HttpProblem(HttpStatus.BAD_REQUEST, '"player", "name" or "since" must be given.');
    }
    if (selection.game !== undefined) requireGame(this.games, selection.game);
    await this.store.remove(selection);
  }

  @Get('export')
  @Header('Cache-Control', 'no-store')
  async export(@Query() query: unknown, @Res() response: Response): Promise<void> {
    const { format } = validate(exportQuerySchema, query);
    // Once the download has begun, it is too late for a 503.
    await this.store.check();
    response.attachment(`breakroom-scores.${format}`);
    if (format === 'csv') response.send(await writeCsv(this.store.records()));
    else await pipeline(writeArchive(this.store), response);
  }

  @Post('import')
  @HttpCode(HttpStatus.OK)
  async import(
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<ImportResult> {
    const { game } = validate(importQuerySchema, request.query);
    if (game !== undefined) requireGame(this.games, game);
    return this.importer.import(await this.readBody(request, response), game);
  }
}
