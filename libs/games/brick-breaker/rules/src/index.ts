export * from './core';
export { RUSH_FIELD, NET_Y } from './rush/field';
export { ITEMS, durationOf, paddleWidthOf } from './rush/items';
export { BULLSEYE_REACH, /** @internal For the benchmark. */ PERK_IDS } from './rush/perks';
export { brickRushRules, rulesOfStage } from './rush/rules';
export { comboStepsOf, rushMultiplierOf } from './rush/scoring';
export type { Shape } from './rush/shapes';
export type {
  Cell,
  Drop,
  Item,
  PerkId,
  RushBall,
  RushEvent,
  RushState,
  ScoreSource,
  TimedItem,
} from './rush/state';
export { waveOf } from './rush/waves';
