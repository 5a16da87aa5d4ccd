import { rulesOfVersion, type Rules } from '@breakroom/engine';
import type { GameInfo } from '@breakroom/contract';

export interface Game {
  /** The latest version, which leads to the earlier ones. */
  readonly rules: Rules;
  /** Shared by the modes of one game. Left out, it is the id. */
  readonly family?: string;
  readonly title: GameInfo['title'];
  readonly isInWeeklyCup?: boolean;
  /** Two players' tries may then be the same by chance. */
  readonly hasFewChoices?: boolean;
}

/** The modes that the server plays. Worker threads load this file, so it imports no Nest. */
export class GameCatalogue<Mode extends Pick<Game, 'rules'> = Game> {
  /** The modes that players are offered. Administrators and the store know the others too. */
  readonly offered: GameCatalogue<Mode>;

  constructor(
    readonly modes: readonly Mode[],
    offeredIds?: readonly string[],
  ) {
    this.offered = offeredIds
      ? new GameCatalogue(modes.filter(({ rules }) => offeredIds.includes(rules.id)))
      : this;
  }

  get ids(): string[] {
    return this.modes.map(({ rules }) => rules.id);
  }

  get unknownGame(): string {
    return `"game" must be one of: ${this.ids.join(', ')}.`;
  }

  has(id: string): boolean {
    return this.latest(id) !== undefined;
  }

  rulesOf(id: string, version: number): Rules | undefined {
    return rulesOfVersion(this.latest(id), version);
  }

  /** Says why `rulesOf` found nothing. */
  unknownRules(id: string, version: number): string {
    const latest = this.latest(id);
    if (!latest) return this.unknownGame;
    const earlier = latest.previous ? ' and earlier' : '';
    return `"rules" is ${version}, but this server plays version ${latest.version}${earlier}.`;
  }

  latest(id: string): Rules | undefined {
    return this.modes.find(({ rules }) => rules.id === id)?.rules;
  }
}
