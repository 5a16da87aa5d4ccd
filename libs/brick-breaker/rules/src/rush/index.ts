// An entry of its own, so that Classic's page does not load these rules.
export { RUSH_FIELD, NET_Y } from './field';
export { ITEMS, durationOf, paddleWidthOf } from './items';
export { BULLSEYE_REACH, PERK_IDS } from './perks';
export { brickRushRules, rulesOfStage } from './rules';
export { comboStepsOf, rushMultiplierOf } from './scoring';
export type { Shape } from './shapes';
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
} from './state';
export { waveOf } from './waves';
