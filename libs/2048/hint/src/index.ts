export { judgeMove, type Judgement } from './judge';
export { suggestMove } from './search';
