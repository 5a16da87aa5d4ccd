export { DIRECTIONS, type Board, type Direction } from './board';
export {
  rules2048,
  rules3x3,
  rules5x5,
  rulesOfMode,
  type Event2048,
  type Rules2048,
  type State2048,
} from './rules';
export { /** @public */ canMove, mergeTiles, rowsOf, slideBoard } from './utils';
