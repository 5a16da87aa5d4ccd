import { API_PATH, type Cup, type NewTournament } from '@breakroom/contract';
import {
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  HttpStatus,
  Param,
  Post,
  Res,
} from '@nestjs/common';
import type { Response } from 'express';
import { ForAdministrators } from '../admin/admin.guard';
import { Caller } from '../http/caller';
import { ValidBody } from '../http/json-body';
import { CurrentCaller } from '../http/sign-on';
import { JsonBody, Operation } from '../openapi/operation';
import { CupsService, NO_SUCH_CUP } from './cups.service';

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
  constructor(private readonly cups: CupsService) {}

  @Post()
  @Operation('Make a tournament', { 201: 'The cup.' }, 'Cup')
  @JsonBody('NewTournament', EXAMPLE)
  createCup(
    @ValidBody('NewTournament') fields: NewTournament,
    @CurrentCaller() caller: Caller,
  ): Promise<Cup> {
    return this.cups.createTournament(fields, caller);
  }

  @Delete(':id')
  @Operation('Delete a tournament', { 204: 'It is gone, and its scores stay.', ...NO_SUCH_CUP })
  @HttpCode(HttpStatus.NO_CONTENT)
  deleteCup(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<void> {
    return this.cups.deleteTournament(id, caller);
  }

  @Get(':id/export')
  @Operation("Export a cup's standings", { 200: 'Every player, as text/csv.', ...NO_SUCH_CUP })
  @Header('Cache-Control', 'no-store')
  async exportCup(
    @Param('id') id: string,
    @Res({ passthrough: true }) response: Response,
  ): Promise<string> {
    const cup = await this.cups.find(id);
    const text = await this.cups.standingsAsCsv(cup);
    response.attachment(`breakroom-cup-${cup.id}.csv`);
    return text;
  }
}
