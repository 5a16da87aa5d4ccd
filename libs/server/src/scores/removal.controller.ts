import { API_PATH, removalQuerySchema, type RemovalCount } from '@breakroom/contract';
import { Controller, Delete, HttpCode, HttpStatus, Param, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { createZodDto } from 'nestjs-zod';
import { ForAdministrators } from '../admin/admin.guard';
import { KnownGame } from '../games/known-game.guard';
import { Caller } from '../http/caller';
import { CurrentCaller } from '../http/sign-on';
import { BAD_FIELD, Operation } from '../openapi/operation';
import { EntryIdPipe, NO_SUCH_ENTRY } from './entry-id.pipe';
import { RemovalService } from './removal.service';
import { SelectionPipe } from './selection.pipe';

class RemovalQuery extends createZodDto(removalQuerySchema) {}

const GONE = { 204: 'Gone. It cannot be sent or imported again.' };

@Controller(`${API_PATH}/scores`)
@ForAdministrators()
export class RemovalController {
  constructor(private readonly removal: RemovalService) {}

  @Delete(':id')
  @Operation('Remove an entry for good', { ...GONE, ...NO_SUCH_ENTRY })
  @HttpCode(HttpStatus.NO_CONTENT)
  removeEntry(
    @Param('id', EntryIdPipe) id: string,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    return this.removal.removeOne(id, caller);
  }

  @Delete()
  @Operation(
    'Remove the entries that match every filter given',
    { 200: 'With `dryRun`: the counts that match.', ...GONE, ...BAD_FIELD },
    'RemovalCount',
  )
  @KnownGame('query')
  async removeEntries(
    @Query(SelectionPipe) { dryRun, ...selection }: RemovalQuery,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<RemovalCount | undefined> {
    if (dryRun) return this.removal.count(selection);
    await this.removal.removeAll(selection, caller);
    response.status(HttpStatus.NO_CONTENT);
    return undefined;
  }
}
