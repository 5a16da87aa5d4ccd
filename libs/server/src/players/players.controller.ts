import {
  API_PATH,
  playersQuerySchema,
  type Player,
  type PlayerChange,
  type PlayerEntries,
  type PlayerKey,
  type PlayerPage,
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
} from '@nestjs/common';
import { createZodDto } from 'nestjs-zod';
import { ForAdministrators } from '../admin/admin.guard';
import { Caller } from '../http/caller';
import { decodeCursor } from '../http/cursor';
import { ValidBody } from '../http/json-body';
import { CurrentCaller } from '../http/sign-on';
import { BAD_FIELD, JsonBody, Operation } from '../openapi/operation';
import { PlayersService } from './players.service';

class PlayersQuery extends createZodDto(playersQuerySchema) {}

const NO_SUCH_PLAYER = { 404: 'There is no such player.' };

@Controller(`${API_PATH}/admin/players`)
@ForAdministrators()
export class PlayersController {
  constructor(private readonly players: PlayersService) {}

  @Get()
  @Operation('Find players', { 200: 'A page, the last seen first.', ...BAD_FIELD }, 'PlayerPage')
  listPlayers(@Query() { q, limit, cursor }: PlayersQuery): Promise<PlayerPage> {
    return this.players.list(q, { limit, after: decodeCursor(cursor) });
  }

  @Get(':id/entries')
  @Operation(
    "Read a player's entries",
    { 200: 'The latest first.', ...NO_SUCH_PLAYER },
    'PlayerEntries',
  )
  async listEntries(@Param('id') id: string): Promise<PlayerEntries> {
    return { entries: await this.players.latestEntries(id) };
  }

  @Patch(':id')
  @Operation(
    'Hide, show or rename a player',
    { 200: 'The player. It can be undone.', ...NO_SUCH_PLAYER },
    'Player',
  )
  @JsonBody('PlayerChange', { hidden: true })
  changePlayer(
    @Param('id') id: string,
    @ValidBody('PlayerChange') change: PlayerChange,
    @CurrentCaller() caller: Caller,
  ): Promise<Player> {
    return this.players.change(id, change, caller);
  }

  @Post(':id/key')
  @Operation(
    'Give a player a new key',
    { 200: 'The key, which is shown only this once.', 409: 'They sign in.', ...NO_SUCH_PLAYER },
    'PlayerKey',
  )
  @HttpCode(HttpStatus.OK)
  giveNewKey(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<PlayerKey> {
    return this.players.giveNewKey(id, caller);
  }

  @Delete(':id')
  @Operation('Erase a player for good', {
    204: 'Only digests of their keys stay.',
    ...NO_SUCH_PLAYER,
  })
  @HttpCode(HttpStatus.NO_CONTENT)
  erasePlayer(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<void> {
    return this.players.erase(id, caller);
  }
}
