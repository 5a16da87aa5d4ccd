import {
  compareInputs,
  replay,
  type Relation,
  type ReplayFault,
  type Rules,
  type Run,
} from '@breakroom/engine';
import { GameCatalogue } from '../games/game-catalogue';

export interface RunToCheck extends Run {
  /** A daily try may have a score of 0. */
  readonly day?: string;
  /** The inputs of the try that it should go on from. */
  readonly earlierInputs?: string;
}

/** Why a run is refused. Plain data, so that it can cross from a worker thread. */
export interface ReplayRejection {
  readonly detail: string;
  readonly isMalformed?: boolean;
}

export interface TrueRun {
  readonly isOver: boolean;
  /** To `earlierInputs`, if there were any. */
  readonly relation?: Relation;
}

/** Returns `checkRun` for a worker thread, which must find each run's rules itself. */
export function runCheckerFor(
  games: readonly { rules: Rules }[],
): (run: RunToCheck) => TrueRun | ReplayRejection {
  const catalogue = new GameCatalogue(games);
  return (run) => {
    const rules = catalogue.rulesOf(run.game, run.rules);
    return rules ? checkRun(rules, run) : { detail: catalogue.unknownRules(run.game, run.rules) };
  };
}

/** Replays a run, which must give its score. */
export function checkRun(rules: Rules, run: RunToCheck): TrueRun | ReplayRejection {
  const { day, inputs, earlierInputs } = run;
  if (run.score === 0 && !day) return { detail: '"score" is 0, which no board takes.' };

  const result = replay(rules, run);
  if (!result.ok) return explainFault(result.fault, result.index + 1, rules);

  const score = rules.score(result.state);
  if (score !== run.score)
    return { detail: `"score" is ${run.score}, but the replay gives ${score}.` };
  return {
    isOver: rules.isOver(result.state),
    relation: earlierInputs === undefined ? undefined : compareInputs(rules, inputs, earlierInputs),
  };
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
