import {
  API_PATH,
  leadersQuerySchema,
  type Cup,
  type CupLeaders,
  type NewTournament,
  type TournamentChange,
} from '@breakroom/contract';
import {
  Controller,
  Delete,
  Get,
  HttpCode,
  HttpStatus,
  Param,
  Patch,
  Post,
  Query,
  Res,
} from '@nestjs/common';
import type { Response } from 'express';
import { createZodDto } from 'nestjs-zod';
import { ForAdministrators } from '../admin/admin.guard';
import { Caller } from '../http/caller';
import { ValidBody } from '../http/json-body';
import { CurrentCaller } from '../http/sign-on';
import { JsonBody, Operation } from '../openapi/operation';
import { NO_SUCH_CUP } from './cups.service';
import { StandingsService } from './standings.service';
import { TournamentsService } from './tournaments.service';

class LeadersQuery extends createZodDto(leadersQuerySchema) {}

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
    private readonly tournaments: TournamentsService,
    private readonly standings: StandingsService,
  ) {}

  @Post()
  @Operation('Make a tournament', { 201: 'The cup.', 409: 'The site has too many.' }, 'Cup')
  @JsonBody('NewTournament', EXAMPLE)
  createCup(
    @ValidBody('NewTournament') fields: NewTournament,
    @CurrentCaller() caller: Caller,
  ): Promise<Cup> {
    return this.tournaments.create(fields, caller);
  }

  @Patch(':id')
  @Operation(
    'Edit a tournament',
    { 200: 'The cup.', 409: 'It is final, so only its words can change.', ...NO_SUCH_CUP },
    'Cup',
  )
  @JsonBody('TournamentChange', { description: 'The winner picks the restaurant.' })
  changeCup(
    @Param('id') id: string,
    @ValidBody('TournamentChange') change: TournamentChange,
    @CurrentCaller() caller: Caller,
  ): Promise<Cup> {
    return this.tournaments.change(id, change, caller);
  }

  @Delete(':id')
  @Operation('Delete a tournament', { 204: 'It is gone, and its scores stay.', ...NO_SUCH_CUP })
  @HttpCode(HttpStatus.NO_CONTENT)
  deleteCup(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<void> {
    return this.tournaments.delete(id, caller);
  }

  @Get(':id/leaders')
  @Operation(
    "Read a cup's leaders, with their tries and marks",
    { 200: 'Best first.', ...NO_SUCH_CUP },
    'CupLeaders',
  )
  listLeaders(@Param('id') id: string, @Query() { limit }: LeadersQuery): Promise<CupLeaders> {
    return this.standings.leaders(id, limit);
  }

  @Get(':id/export')
  @Operation("Export a cup's standings", { 200: 'Every player, as text/csv.', ...NO_SUCH_CUP })
  async exportCup(
    @Param('id') id: string,
    @Res({ passthrough: true }) response: Response,
  ): Promise<string> {
    const { cup, text } = await this.standings.asCsv(id);
    response.attachment(`breakroom-cup-${cup.id}.csv`);
    return text;
  }
}
