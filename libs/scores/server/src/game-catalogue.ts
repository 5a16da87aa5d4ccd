import type { Rules } from '@breakroom/engine';
import type { GameInfo } from '@breakroom/scores/contract';
import { HttpStatus } from '@nestjs/common';
import { HttpProblem } from './problem';

export interface Game {
  readonly rules: Rules;
  readonly title: GameInfo['title'];
}

export class GameCatalogue {
  constructor(private readonly games: readonly Game[]) {}

  list(): GameInfo[] {
    return this.games.map(({ rules, title }) => ({ id: rules.id, rules: rules.version, title }));
  }

  rulesOf(id: string): Rules {
    const game = this.games.find(({ rules }) => rules.id === id);
    if (game) return game.rules;

    const ids = this.games.map(({ rules }) => rules.id).join(', ');
    throw new HttpProblem(HttpStatus.NOT_FOUND, `"game" must be one of: ${ids}.`);
  }
}
