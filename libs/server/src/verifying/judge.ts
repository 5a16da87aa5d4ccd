import { replay, type ReplayFault, type Rules, type Run } from '@breakroom/engine';
import { GameCatalogue } from '../game-catalogue';

/** Why a run does not stand. Plain data, so that it can cross from a worker thread. */
export interface Objection {
  readonly detail: string;
  readonly isMalformed?: boolean;
}

/** Gives the function that replays a run of any of these games, and objects unless it scores. */
export function judgeWith(games: readonly { rules: Rules }[]): (run: Run) => Objection | undefined {
  const catalogue = new GameCatalogue(games);
  return (run) => {
    const rules = catalogue.rulesOf(run.game, run.rules);
    return rules ? judge(rules, run) : { detail: catalogue.unknownRules(run.game, run.rules) };
  };
}

export function judge(rules: Rules, run: Run): Objection | undefined {
  if (run.score === 0) return { detail: '"score" is 0, which no board takes.' };

  const result = replay(rules, run);
  if (!result.ok) return explainFault(result.fault, result.index + 1, rules);

  const score = rules.score(result.state);
  return score === run.score
    ? undefined
    : { detail: `"score" is ${run.score}, but the replay gives ${score}.` };
}

function explainFault(fault: ReplayFault, number: number, rules: Rules): Objection {
  const withCause = (detail: string, kind: 'unreadable' | 'illegal'): string =>
    `${detail} ${rules.explain?.(kind, number - 1) ?? ''}`.trimEnd();
  switch (fault) {
    case 'unreadable':
      return {
        detail: withCause(`"inputs" cannot be read at input ${number}.`, fault),
        isMalformed: true,
      };
    case 'illegal':
      return { detail: withCause(`"inputs" is illegal at input ${number}.`, fault) };
    case 'after-end':
      return { detail: `"inputs" goes on at input ${number}, after the game has ended.` };
    case 'over-limit':
      return { detail: `"inputs" is over the limit of ${rules.inputLimit} inputs.` };
  }
}
