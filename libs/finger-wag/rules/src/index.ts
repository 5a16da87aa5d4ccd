export { TURN_LIMIT, forecast, type BattleEvent, type BattleView, type CardPick } from './battle';
export { DECK_SIZE, LOCKED_MOVE, STARTER_DECK, deckFault, type Card } from './deck';
export { DIFFICULTIES, DIFFICULTY_IDS, LOSS_REWARD, type Difficulty } from './difficulties';
export { LEER_BONUS, POISON_DAMAGE, otherSide, type Fighter, type Side } from './fighter';
export { gauntletRules, pointsFor, type GauntletState } from './gauntlet';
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
  NEW_PROGRESS,
  UPGRADE_COST,
  canUpgrade,
  drawMoves,
  spareCopies,
  upgrade,
  withDeck,
  type Progress,
} from './progress';
export { battleOf, beginBattle, leaveBattle, pickCard, rewardOf } from './quick-battle';
