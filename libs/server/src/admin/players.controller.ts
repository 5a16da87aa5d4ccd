import {
  API_PATH,
  playerChangeSchema,
  normaliseName,
  playersQuerySchema,
  type AuditLog,
  type Entry,
  type Player,
  type PlayerEntries,
  type PlayerPage,
} from '@breakroom/contract';
import {
  compareOnBoard,
  type PlayerSummary,
  type Position,
  type SiteExtras,
} from '@breakroom/storage';
import {
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  HttpStatus,
  Inject,
  Param,
  Patch,
  Query,
  Req,
} from '@nestjs/common';
import type { Request } from 'express';
import { createZodDto } from 'nestjs-zod';
import { Caller } from '../callers/caller';
import { CallerPipe, FromRequest } from '../callers/sign-on';
import { decodeCursor, encodeCursor } from '../http/cursor';
import { readJsonBody } from '../http/json-body';
import { HttpProblem } from '../http/problem';
import { BAD_FIELD, JsonBody, Operation } from '../openapi/operation';
import { SITE_STORE } from '../options';
import { ForAdministrators } from './admin.guard';
import { Audit } from './audit';

class PlayersQuery extends createZodDto(playersQuerySchema) {}

const NO_SUCH_PLAYER = { 404: 'There is no such player.' };
const MAX_ENTRIES = 200;

@Controller(`${API_PATH}/admin`)
@ForAdministrators()
export class PlayersController {
  constructor(
    private readonly audit: Audit,
    @Inject(SITE_STORE) private readonly store: SiteExtras,
  ) {}

  @Get('players')
  @Operation('Find players', { 200: 'A page, the last seen first.', ...BAD_FIELD }, 'PlayerPage')
  @Header('Cache-Control', 'no-store')
  async listPlayers(@Query() { q, limit, cursor }: PlayersQuery): Promise<PlayerPage> {
    const after = cursor === undefined ? undefined : decodeCursor(cursor);
    const rest = (await this.search(q))
      .filter((player) => !after || compareOnBoard(positionOf(player), after) > 0)
      .sort((a, b) => compareOnBoard(positionOf(a), positionOf(b)));
    const last = rest.length > limit ? rest[limit - 1] : undefined;
    return { players: rest.slice(0, limit), next: last ? encodeCursor(positionOf(last)) : null };
  }

  @Get('players/:id/entries')
  @Operation(
    "Read a player's entries",
    { 200: 'The latest first.', ...NO_SUCH_PLAYER },
    'PlayerEntries',
  )
  @Header('Cache-Control', 'no-store')
  async listEntries(@Param('id') id: string): Promise<PlayerEntries> {
    const entries: Entry[] = [];
    for await (const standing of this.store.standings({ playerId: (await this.find(id)).id }))
      entries.push({ ...standing, player: undefined, playerId: undefined } as Entry);
    return { entries: entries.sort((a, b) => b.date.localeCompare(a.date)).slice(0, MAX_ENTRIES) };
  }

  @Patch('players/:id')
  @Operation(
    'Hide, show or rename a player',
    { 200: 'The player. It can be undone.', ...NO_SUCH_PLAYER },
    'Player',
  )
  @JsonBody('PlayerChange', { hidden: true })
  async changePlayer(
    @Param('id') id: string,
    @Req() request: Request,
    @FromRequest(CallerPipe) caller: Caller,
  ): Promise<Player> {
    const { hidden, name } = await readJsonBody(request, playerChangeSchema);
    const before = await this.find(id);
    const affected = { target: id, count: before.entries };
    await this.store.office.changePlayers([{ id, hidden, name }]);
    if (hidden !== undefined)
      await this.audit.note(caller, { what: hidden ? 'hide' : 'show', ...affected });
    if (name !== undefined) await this.audit.note(caller, { what: 'rename', ...affected });
    // One with no entries is no longer listed once nothing is set for them.
    return (await this.search(id))[0] ?? { ...before, name: id, ownName: undefined, hidden: false };
  }

  @Delete('players/:id')
  @Operation('Erase a player for good', {
    204: 'Only digests of their keys stay.',
    ...NO_SUCH_PLAYER,
  })
  @HttpCode(HttpStatus.NO_CONTENT)
  async erasePlayer(
    @Param('id') id: string,
    @FromRequest(CallerPipe) caller: Caller,
  ): Promise<void> {
    const count = await this.store.office.erase({ playerId: (await this.find(id)).id });
    await this.audit.note(caller, { what: 'erase', target: id, count });
  }

  @Get('audit')
  @Operation("Read administrators' last 1,000 changes", { 200: 'The newest first.' }, 'AuditLog')
  @Header('Cache-Control', 'no-store')
  async readAuditLog(): Promise<AuditLog> {
    return { events: await this.store.office.auditEvents() };
  }

  private async find(id: string): Promise<Player> {
    const player = (await this.search('')).find((known) => known.id === id);
    if (player) return player;
    throw new HttpProblem(HttpStatus.NOT_FOUND, '"id" matches no player.');
  }

  /** Here and not in the stores, so that both fold case and width as names do everywhere else. */
  private async search(text: string): Promise<Player[]> {
    const [summaries, { players }] = await Promise.all([
      this.store.office.players(),
      this.store.office.setup(),
    ]);
    const settings = new Map(players.map((known) => [known.id, known]));
    const wanted = normaliseName(text);
    const withEntries = new Set(summaries.map(({ id }) => id));
    // Whoever has lost every entry may still be hidden or renamed, and must be found to undo that.
    const others = players
      .filter(({ id, hidden, name }) => !withEntries.has(id) && (hidden === true || !!name))
      .map(({ id }): PlayerSummary => ({
        id,
        name: id,
        names: [],
        entries: 0,
        lastSeen: new Date(0).toISOString(),
      }));
    return [...summaries, ...others].flatMap(({ id, player = null, name, names, ...rest }) => {
      const { hidden = false, name: given } = settings.get(id) ?? {};
      const isFound =
        wanted === '' ||
        id === text ||
        [...names, player, given].some((known) => known && normaliseName(known).includes(wanted));
      return isFound
        ? [{ id, player, name: given ?? name, ownName: given ? name : undefined, ...rest, hidden }]
        : [];
    });
  }
}

/** The last seen come first, as higher scores do on a board. */
function positionOf({ id, lastSeen }: Player): Position {
  return { score: Math.max(0, Date.parse(lastSeen)), date: lastSeen, id };
}
