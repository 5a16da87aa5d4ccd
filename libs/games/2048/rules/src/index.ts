export { DIRECTIONS, SIZE, type Board, type Direction } from './board';
export {
  WINNING_TILE,
  rules2048,
  rules3x3,
  rules5x5,
  rulesOfMode,
  type Event2048,
  type Rules2048,
  type State2048,
} from './rules';
export { canMove, mergeTiles, rowsOf, slideBoard } from './utils';
