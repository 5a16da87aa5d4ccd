export { forecast, type Battle, type BattleEvent, type BattleView, type CardPick } from './battle';
export { CHARM_AMOUNTS, CROWN_HP_COST } from './charms';
export { DECK_SIZE, LOCKED_MOVE, STARTER_DECK, deckFault, type Card } from './deck';
export { DIFFICULTIES, DIFFICULTY_IDS, LOSS_REWARD, type Difficulty } from './difficulties';
export { endingOf, type Ending } from './ending';
export {
  LEER_BONUS,
  POISON_DAMAGE,
  otherSide,
  poisonDamageOf,
  type Fighter,
  type Side,
} from './fighter';
export { gauntletRules, pointsFor, type GauntletState } from './gauntlet';
export {
  CHARM_IDS,
  RIVAL_IDS,
  SCARF_IDS,
  type CharmId,
  type RivalId,
  type ScarfId,
  type TraitId,
} from './ids';
export type { Reward } from './journey/rewards';
export { BATTLE_COUNT, type Challenger } from './journey/route';
export { journeyRules, type JourneyState } from './journey/rules';
export {
  JOURNEY_TURN_LIMIT,
  POINTS_PER_SPARE_TURN,
  bountyOf,
  scoreOf,
  type BattleResult,
} from './journey/scoring';
export {
  MAX_LEVEL,
  MOVES,
  MOVE_IDS,
  oddsIn,
  typicalOutcome,
  type MoveId,
  type Outcome,
} from './moves';
export {
  DRAW_COST,
  JOURNEY_REWARD,
  NEW_PROGRESS,
  TRADE_COST,
  UPGRADE_COST,
  canUpgrade,
  drawMoves,
  payJourney,
  spareCopies,
  trade,
  upgrade,
  withDeck,
  type Progress,
} from './progress';
export { battleOf, beginBattle, leaveBattle, pickCard, rewardOf } from './quick-battle';
export { RIVALS, TRAIT_AMOUNTS, hpOf } from './rivals';
export { TURN_LIMIT } from './setup';
export { SCARVES, countStars, hasStar, withScarf } from './stars';
