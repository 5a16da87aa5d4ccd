import type { Run } from '@breakroom/engine';
import { API_PATH, type Entry } from '@breakroom/scores/contract';
import type { ScoreStore } from '@breakroom/scores/store';
import { Controller, Get, Header, HttpStatus, Inject, Param } from '@nestjs/common';
import { HttpProblem } from './problem';
import { SCORE_STORE } from './tokens';

@Controller(`${API_PATH}/scores/:id`)
export class EntriesController {
  constructor(@Inject(SCORE_STORE) private readonly store: ScoreStore) {}

  @Get()
  @Header('Cache-Control', 'no-cache')
  async findEntry(@Param('id') id: string): Promise<Entry> {
    const entry = await this.store.find(id);
    if (!entry) throw new HttpProblem(HttpStatus.NOT_FOUND, '"id" matches no entry.');
    return entry;
  }

  @Get('replay')
  @Header('Cache-Control', 'no-cache')
  async findReplay(@Param('id') id: string): Promise<Run> {
    const entry = await this.findEntry(id);
    const run = await this.store.findReplay(entry.id);
    if (run) return run;
    throw new HttpProblem(
      HttpStatus.NOT_FOUND,
      '"id" is an unverified entry, which has no replay.',
    );
  }
}
