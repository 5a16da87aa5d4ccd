import {
  API_PATH,
  API_SCHEMAS,
  saveNameField,
  saveQuerySchema,
  type Save,
  type SaveList,
} from '@breakroom/contract';
import { Controller, Get, Param, Put, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { createZodDto } from 'nestjs-zod';
import { Caller } from '../http/caller';
import { parseJson } from '../http/json-body';
import { CurrentCaller } from '../http/sign-on';
import { validate } from '../http/validate';
import { LargeBodyReader } from '../limits/large-body-reader';
import { RateLimiter } from '../limits/rate-limiter';
import { BAD_FIELD, JsonBody, Operation } from '../openapi/operation';
import { ForOwnPlayer, NOT_STORED } from '../players/own-player';
import { SavesService } from './saves.service';

class SaveQuery extends createZodDto(saveQuerySchema) {}

const NAME_PIPE = { transform: (name: string): string => validate(saveNameField, name, '"name"') };

@Controller(`${API_PATH}/me/saves`)
@ApiTags('Players')
export class SavesController {
  constructor(
    private readonly limiter: RateLimiter,
    private readonly reader: LargeBodyReader,
    private readonly saves: SavesService,
  ) {}

  @Get()
  @Operation(
    "List the caller's saves",
    { 200: 'With their posted bests.', ...BAD_FIELD, ...NOT_STORED },
    'SaveList',
  )
  @ForOwnPlayer()
  listSaves(@Query() { profile }: SaveQuery, @CurrentCaller() caller: Caller): Promise<SaveList> {
    return this.saves.list(caller, profile);
  }

  @Get(':name')
  @Operation('Read a save', { 200: 'The save.', 404: 'There is none.', ...BAD_FIELD }, 'Save')
  @ForOwnPlayer()
  readSave(
    @Param('name', NAME_PIPE) name: string,
    @Query() { profile }: SaveQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Save> {
    this.limiter.spend('saves', caller.asOwner().id, caller.address);
    return this.saves.find(name, caller, profile);
  }

  @Put(':name')
  @Operation(
    'Replace a save',
    {
      200: 'Its new revision.',
      409: 'Another device has replaced it since.',
      413: "Past a player's limits.",
      ...NOT_STORED,
    },
    'SaveRevision',
  )
  @ForOwnPlayer()
  @JsonBody('Save', { revision: 0, text: '{"version":1,"score":44}' })
  async putSave(
    @Param('name', NAME_PIPE) name: string,
    @Query() { profile }: SaveQuery,
    @Req() request: Request,
    @CurrentCaller() caller: Caller,
  ): Promise<Pick<Save, 'revision'>> {
    this.limiter.spend('saves', caller.asOwner().id, caller.address);
    const revision = await this.reader.use(
      request,
      caller,
      (bytes) => validate(API_SCHEMAS.Save, parseJson(bytes), 'The body'),
      (save) => this.saves.put(name, save, caller, profile),
    );
    return { revision };
  }
}
