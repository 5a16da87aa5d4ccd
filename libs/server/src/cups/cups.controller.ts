import {
  API_PATH,
  cupQuerySchema,
  type Cup,
  type CupPlayer,
  type CupStandings,
} from '@breakroom/contract';
import { compareOnBoard, nameKey, signedInKey, type Owner } from '@breakroom/storage';
import { Controller, Get, Header, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { createZodDto } from 'nestjs-zod';
import { Caller } from '../callers/caller';
import { CallerPipe, FromRequest } from '../callers/sign-on';
import { decodeCursor, encodeCursor } from '../http/cursor';
import { BAD_FIELD, NOBODY_SIGNED_IN, Operation } from '../openapi/operation';
import { CupScorer } from './cup-scorer';
import { Cups, NO_SUCH_CUP } from './cups';
import type { CupRow } from './points';

class CupQuery extends createZodDto(cupQuerySchema) {}

@Controller(`${API_PATH}/cups`)
@ApiTags('Cups')
export class CupsController {
  constructor(
    private readonly cups: Cups,
    private readonly scorer: CupScorer,
  ) {}

  @Get()
  @Operation('List the current and recent cups', { 200: 'Without standings.' }, 'Cups')
  @Header('Cache-Control', 'no-cache')
  listCups(): Promise<Cup[]> {
    return this.cups.list();
  }

  @Get(':id')
  @Operation(
    "Read a cup's standings",
    { 200: 'A page, best first.', ...NO_SUCH_CUP, ...BAD_FIELD, ...NOBODY_SIGNED_IN },
    'CupStandings',
  )
  async readCup(
    @Param('id') id: string,
    @Query() { cursor, limit, ...who }: CupQuery,
    @FromRequest(CallerPipe) caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<CupStandings> {
    const owner = caller.ownerIn(who);
    const after = cursor === undefined ? undefined : decodeCursor(cursor);
    const cup = await this.cups.find(id);
    const { rows, teams } = await this.scorer.tableOf(cup);

    const owned = owner ? rows.filter(isOwnedBy(owner)) : rows;
    const rest = after ? owned.filter((row) => compareOnBoard(row, after) > 0) : owned;
    const last = rest.length > limit ? rest[limit - 1] : undefined;
    response.setHeader('Cache-Control', who.mine ? 'no-store' : 'no-cache');
    return {
      ...cup,
      playerCount: rows.length,
      players: rest.slice(0, limit).map((row) => playerOf(row, owner !== undefined)),
      teams,
      next: last ? encodeCursor(last) : null,
    };
  }
}

function isOwnedBy(owner: Owner): (row: CupRow) => boolean {
  const key = 'name' in owner ? nameKey(owner.name) : signedInKey(owner.player);
  return (row) => row.nameKey === key || row.playerKey === key;
}

function playerOf({ rank, name, team, score, days }: CupRow, withDays: boolean): CupPlayer {
  const shown = withDays ? days.map(({ game, day, points }) => ({ game, day, points })) : undefined;
  return { rank, name, team, points: score, days: shown };
}
