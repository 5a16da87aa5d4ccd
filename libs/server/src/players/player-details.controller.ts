import {
  API_PATH,
  ownEntryQuerySchema,
  type OwnEntry,
  type PlayerDetails,
} from '@breakroom/contract';
import { Controller, Get, Header, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { createZodDto } from 'nestjs-zod';
import { KnownGame } from '../games/known-game.guard';
import { Caller } from '../http/caller';
import { CurrentCaller } from '../http/sign-on';
import { BAD_FIELD, NOBODY_SIGNED_IN, Operation } from '../openapi/operation';
import { PlayerDetailsRepository } from './player-details.repository';
import { PlayerDetailsService } from './player-details.service';

class OwnEntryQuery extends createZodDto(ownEntryQuerySchema) {}

@Controller(API_PATH)
@ApiTags('Players')
export class PlayerDetailsController {
  constructor(
    private readonly results: PlayerDetailsService,
    private readonly repository: PlayerDetailsRepository,
  ) {}

  @Get('players/:id')
  @Operation(
    "Read a player's page",
    { 200: 'The player.', 404: 'There is no such player.' },
    'PlayerDetails',
  )
  @Header('Cache-Control', 'no-store')
  readPlayer(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<PlayerDetails> {
    return this.results.details(id, caller);
  }

  @Get('games/:game/own-entry')
  @Operation(
    "Find the caller's entry for an all-time run",
    { 200: 'Null if it is not posted.', ...BAD_FIELD, ...NOBODY_SIGNED_IN },
    'OwnEntry',
  )
  @Header('Cache-Control', 'no-store')
  @KnownGame()
  async findOwnEntry(
    @Param('game') game: string,
    @Query() { seed }: OwnEntryQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<OwnEntry> {
    return {
      entry: (await this.repository.entryOfRun(caller.asOwner().id, { game, seed })) ?? null,
    };
  }
}
