export {
  allTimeBoard,
  boardKey,
  boardOf,
  dailyBoard,
  isDaily,
  type Board,
  type DailyBoard,
} from './board';
export { compareInputs, type Relation } from './compare-inputs';
export { SEED_PATTERN, createRandom, forkRandom, nextInt, shuffled, type Random } from './random';
export { replay, type ReplayFault } from './replay';
export { UNREADABLE, rulesOfVersion, type Emit, type Rules, type Run } from './rules';
