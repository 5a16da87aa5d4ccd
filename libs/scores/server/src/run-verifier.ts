import { replay, type ReplayFault, type Rules, type Run } from '@breakroom/engine';
import { HttpStatus, Injectable } from '@nestjs/common';
import { HttpProblem } from './problem';

@Injectable()
export class RunVerifier {
  /** Rejects unless the run gives its score. Asynchronous, so that replay can leave this thread. */
  verify(rules: Rules, run: Run): Promise<void> {
    const problem = findProblem(rules, run);
    return problem ? Promise.reject(problem) : Promise.resolve();
  }
}

function findProblem(rules: Rules, run: Run): HttpProblem | undefined {
  if (run.rules !== rules.version) {
    return refusal(`"rules" is ${run.rules}, but this server plays version ${rules.version}.`);
  }
  if (run.score === 0) return refusal('"score" is 0, which no board takes.');

  const result = replay(rules, run);
  if (!result.ok) return explainFault(result.fault, result.index + 1, rules);

  const score = rules.score(result.state);
  return score === run.score
    ? undefined
    : refusal(`"score" is ${run.score}, but the replay gives ${score}.`);
}

function explainFault(fault: ReplayFault, number: number, rules: Rules): HttpProblem {
  switch (fault) {
    case 'unreadable':
      return new HttpProblem(HttpStatus.BAD_REQUEST, `"inputs" cannot be read at input ${number}.`);
    case 'illegal':
      return refusal(`"inputs" is illegal at input ${number}.`);
    case 'after-end':
      return refusal(`"inputs" goes on at input ${number}, after the game has ended.`);
    case 'over-limit':
      return refusal(`"inputs" is over the limit of ${rules.inputLimit} inputs.`);
  }
}

function refusal(detail: string): HttpProblem {
  return new HttpProblem(HttpStatus.UNPROCESSABLE_ENTITY, detail);
}
