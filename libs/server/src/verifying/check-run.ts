import { replay, type ReplayFault, type Rules, type Run } from '@breakroom/engine';
import { GameCatalogue } from '../games/game-catalogue';

/** Why a run is refused. Plain data, so that it can cross from a worker thread. */
export interface ReplayRejection {
  readonly detail: string;
  readonly isMalformed?: boolean;
}

/** Returns `checkRun` for a worker thread, which must find each run's rules itself. */
export function runCheckerFor(
  games: readonly { rules: Rules }[],
): (run: Run) => ReplayRejection | undefined {
  const catalogue = new GameCatalogue(games);
  return (run) => {
    const rules = catalogue.rulesOf(run.game, run.rules);
    return rules ? checkRun(rules, run) : { detail: catalogue.unknownRules(run.game, run.rules) };
  };
}

/** Replays a run. Returns undefined if that gives its score. */
export function checkRun(rules: Rules, run: Run): ReplayRejection | undefined {
  if (run.score === 0) return { detail: '"score" is 0, which no board takes.' };

  const result = replay(rules, run);
  if (!result.ok) return explainFault(result.fault, result.index + 1, rules);

  const score = rules.score(result.state);
  return score === run.score
    ? undefined
    : { detail: `"score" is ${run.score}, but the replay gives ${score}.` };
}

function explainFault(fault: ReplayFault, number: number, rules: Rules): ReplayRejection {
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
