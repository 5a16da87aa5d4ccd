import { isDaily, type Run } from '@breakroom/engine';
import { API_PATH, type Entry, type Neighbours } from '@breakroom/contract';
import type { ScoreStore } from '@breakroom/storage';
import { Controller, Get, Header, HttpStatus, Inject, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Challenges } from './daily/challenges';
import { GameCatalogue } from './game-catalogue';
import { EntryIdPipe, NO_SUCH_ENTRY, noSuchEntry } from './http/entry-id.pipe';
import { HttpProblem } from './http/problem';
import { Operation, Responses } from './openapi/operation';
import { SCORE_STORE } from './options';

const NEIGHBOURS_EACH_SIDE = 5;

@Controller(`${API_PATH}/scores/:id`)
@ApiTags('Scores')
@Responses(NO_SUCH_ENTRY)
export class EntriesController {
  constructor(
    private readonly games: GameCatalogue,
    private readonly challenges: Challenges,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Get()
  @Operation('Read an entry', { 200: 'The entry.' }, 'Entry')
  @Header('Cache-Control', 'no-cache')
  async findEntry(@Param('id', EntryIdPipe) id: string): Promise<Entry> {
    const entry = await this.store.find(id);
    if (!entry || !this.games.offered.has(entry.game)) throw noSuchEntry();
    return entry;
  }

  @Get('around')
  @Operation('Read an entry and five on each side', { 200: 'Best first.' }, 'Neighbours')
  @Header('Cache-Control', 'no-cache')
  async listAround(@Param('id', EntryIdPipe) id: string): Promise<Neighbours> {
    const entry = await this.findEntry(id);
    const [above, below] = await Promise.all([
      this.store.listAbove(entry, NEIGHBOURS_EACH_SIDE),
      this.store.list(entry, { limit: NEIGHBOURS_EACH_SIDE, after: entry }),
    ]);
    return { entries: [...above, entry, ...below] };
  }

  @Get('replay')
  @Operation("Read an entry's run", { 200: 'The run.', 403: 'Its board is open.' }, 'Replay')
  @Header('Cache-Control', 'no-cache')
  async findReplay(@Param('id', EntryIdPipe) id: string): Promise<Run> {
    const entry = await this.findEntry(id);
    if (entry.verified && isDaily(entry) && !this.challenges.isClosed(entry)) {
      throw new HttpProblem(
        HttpStatus.FORBIDDEN,
        `"id" is on the board of ${entry.day}, whose replays are hidden while it takes runs.`,
      );
    }
    const run = await this.store.findReplay(id);
    if (run) return run;
    throw new HttpProblem(
      HttpStatus.NOT_FOUND,
      '"id" is an unverified entry, which has no replay.',
    );
  }
}
