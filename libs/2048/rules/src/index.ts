export { DIRECTIONS, SIZE, type Board, type Direction } from './board';
export { WINNING_TILE, rules2048, type Event2048, type State2048 } from './rules';
export { canMove, mergeTiles, slideBoard } from './utils';
