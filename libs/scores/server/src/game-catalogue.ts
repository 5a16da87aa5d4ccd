import type { Rules } from '@breakroom/engine';
import type { GameInfo } from '@breakroom/scores/contract';
import { HttpStatus } from '@nestjs/common';
import { HttpProblem } from './http/problem';

export interface Game {
  readonly rules: Rules;
  readonly title: GameInfo['title'];
}

export class GameCatalogue {
  constructor(private readonly games: readonly Game[]) {}

  get unknownGame(): string {
    return `"game" must be one of: ${this.games.map(({ rules }) => rules.id).join(', ')}.`;
  }

  list(): GameInfo[] {
    return this.games.map(({ rules, title }) => ({ id: rules.id, rules: rules.version, title }));
  }

  find(id: string): Rules | undefined {
    return this.games.find(({ rules }) => rules.id === id)?.rules;
  }

  /** For a game that a request's URL names. */
  rulesOf(id: string): Rules {
    const rules = this.find(id);
    if (rules) return rules;
    throw new HttpProblem(HttpStatus.NOT_FOUND, this.unknownGame);
  }
}
