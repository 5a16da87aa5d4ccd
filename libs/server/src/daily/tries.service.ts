import type { OwnTry } from '@breakroom/contract';
import type { DailyBoard } from '@breakroom/engine';
import { Injectable } from '@nestjs/common';
import { GameCatalogue } from '../games/game-catalogue';
import type { Caller } from '../http/caller';
import { TriesRepository } from './tries.repository';

@Injectable()
export class TriesService {
  constructor(
    private readonly games: GameCatalogue,
    private readonly repository: TriesRepository,
  ) {}

  /** Null before their first input, and undefined if the caller is nobody. */
  async ownTry(board: DailyBoard, caller: Caller): Promise<OwnTry | null | undefined> {
    const { playerId, player, holder } = caller;
    if (!playerId) return undefined;
    const stored = await this.repository.find(board, playerId);
    if (stored?.replay) return { ...stored.replay, score: stored.score, done: stored.state.done };

    const poster = { player, name: caller.name ?? holder?.own_name ?? '' };
    if (!stored && !(await this.repository.wasRemoved(board, poster))) return null;
    const rules = this.games.latest(board.game)?.version ?? 1;
    return { rules, inputs: '', score: stored?.score ?? 0, done: true };
  }
}
