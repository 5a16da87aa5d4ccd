export { SEED_PATTERN, createRandom, nextInt, type Random } from './random';
export { replay, type ReplayFault } from './replay';
export { UNREADABLE, type Emit, type Rules, type Run } from './rules';
