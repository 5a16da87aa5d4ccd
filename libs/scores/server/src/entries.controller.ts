import { isDaily, type Run } from '@breakroom/engine';
import { API_PATH, type Entry, type Neighbours } from '@breakroom/scores/contract';
import type { ScoreStore } from '@breakroom/scores/store';
import { Controller, Get, Header, HttpStatus, Inject, Param } from '@nestjs/common';
import { Challenges } from './daily/challenges';
import { EntryIdPipe, noSuchEntry } from './http/entry-id';
import { HttpProblem } from './http/problem';
import { SCORE_STORE } from './options';

const NEIGHBOURS_EACH_SIDE = 5;

@Controller(`${API_PATH}/scores/:id`)
export class EntriesController {
  constructor(
    @Inject(Challenges) private readonly challenges: Challenges,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  @Get()
  @Header('Cache-Control', 'no-cache')
  async findEntry(@Param('id', EntryIdPipe) id: string): Promise<Entry> {
    const entry = await this.store.find(id);
    if (!entry) throw noSuchEntry();
    return entry;
  }

  @Get('around')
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
