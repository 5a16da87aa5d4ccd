import { API_PATH, newTournamentSchema, type Cup } from '@breakroom/contract';
import { newId, type SiteExtras } from '@breakroom/storage';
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
  Req,
  Res,
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { Caller } from '../callers/caller';
import { CallerPipe, FromRequest } from '../callers/sign-on';
import { CupScorer } from '../cups/cup-scorer';
import { Cups, NO_SUCH_CUP } from '../cups/cups';
import { GameCatalogue } from '../game-catalogue';
import { readJsonBody } from '../http/json-body';
import { HttpProblem } from '../http/problem';
import { JsonBody, Operation } from '../openapi/operation';
import { SITE_STORE } from '../options';
import { ForAdministrators } from './admin.guard';
import { Audit } from './audit';
import { writeCupCsv } from './csv';

const EXAMPLE = {
  title: 'Spring cup',
  games: ['2048'],
  from: '2030-03-04',
  to: '2030-03-15',
  bestDays: 6,
  weekends: false,
};

@Controller(`${API_PATH}/cups`)
@ForAdministrators()
export class TournamentsController {
  constructor(
    private readonly audit: Audit,
    private readonly cups: Cups,
    private readonly games: GameCatalogue,
    private readonly scorer: CupScorer,
    @Inject(SITE_STORE) private readonly store: SiteExtras,
  ) {}

  @Post()
  @Operation('Make a tournament', { 201: 'The cup.' }, 'Cup')
  @JsonBody('NewTournament', EXAMPLE)
  async createCup(@Req() request: Request, @FromRequest(CallerPipe) caller: Caller): Promise<Cup> {
    const fields = await readJsonBody(request, newTournamentSchema);
    const games = [...new Set(fields.games)];
    if (!games.every((game) => this.games.offered.has(game)))
      throw new HttpProblem(
        HttpStatus.BAD_REQUEST,
        `"games" must be among: ${this.games.offered.ids.join(', ')}.`,
      );
    const id = newId();
    await this.store.office.addTournaments([{ id, ...fields, games }]);
    await this.audit.note(caller, { what: 'create-cup', target: id, count: 1 });
    return this.cups.find(id);
  }

  @Delete(':id')
  @Operation('Delete a tournament', { 204: 'It is gone, and its scores stay.', ...NO_SUCH_CUP })
  @HttpCode(HttpStatus.NO_CONTENT)
  async deleteCup(
    @Param('id') wanted: string,
    @FromRequest(CallerPipe) caller: Caller,
  ): Promise<void> {
    const { id } = await this.cups.find(wanted);
    if (!(await this.store.office.removeTournament(id)))
      throw new HttpProblem(
        HttpStatus.NOT_FOUND,
        '"id" is no tournament: the weekly cup is always there.',
      );
    await this.audit.note(caller, { what: 'delete-cup', target: id, count: 1 });
  }

  @Get(':id/export')
  @Operation("Export a cup's standings", { 200: 'Every player, as text/csv.', ...NO_SUCH_CUP })
  @Header('Cache-Control', 'no-store')
  async exportCup(
    @Param('id') id: string,
    @Res({ passthrough: true }) response: Response,
  ): Promise<string> {
    const cup = await this.cups.find(id);
    const text = writeCupCsv(await this.scorer.tableOf(cup));
    response.attachment(`breakroom-cup-${cup.id}.csv`);
    return text;
  }
}
