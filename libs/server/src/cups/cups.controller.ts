import {
  API_PATH,
  cupQuerySchema,
  cupsQuerySchema,
  type Cup,
  type CupStandings,
} from '@breakroom/contract';
import { Controller, Get, Header, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { createZodDto } from 'nestjs-zod';
import { Caller } from '../http/caller';
import { CurrentCaller } from '../http/sign-on';
import { decodeCursor } from '../http/cursor';
import { BAD_FIELD, NOBODY_SIGNED_IN, Operation } from '../openapi/operation';
import { CupsService, NO_SUCH_CUP } from './cups.service';
import { StandingsService } from './standings.service';

class CupsQuery extends createZodDto(cupsQuerySchema) {}
class CupQuery extends createZodDto(cupQuerySchema) {}

@Controller(`${API_PATH}/cups`)
@ApiTags('Cups')
export class CupsController {
  constructor(
    private readonly cups: CupsService,
    private readonly standings: StandingsService,
  ) {}

  @Get()
  @Operation(
    'List the current, coming and recent cups',
    { 200: 'Without standings.', ...BAD_FIELD },
    'Cups',
  )
  @Header('Cache-Control', 'no-cache')
  listCups(@Query() { before }: CupsQuery): Promise<Cup[]> {
    return this.cups.list(before);
  }

  @Get(':id')
  @Operation(
    "Read a cup's standings",
    { 200: 'A page, best first.', ...NO_SUCH_CUP, ...BAD_FIELD, ...NOBODY_SIGNED_IN },
    'CupStandings',
  )
  readCup(
    @Param('id') id: string,
    @Query() { cursor, limit, team, ...who }: CupQuery,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<CupStandings> {
    response.setHeader('Cache-Control', who.mine ? 'no-store' : 'no-cache');
    return this.standings.read(id, {
      limit,
      team,
      owner: caller.ownerIn(who),
      after: decodeCursor(cursor),
    });
  }
}
