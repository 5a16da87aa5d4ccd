export { /** @internal For the benchmark. */ judgeMove, type Judgement } from './judge';
export { judgeRun } from './judge-run';
export { suggestMove } from './search';
