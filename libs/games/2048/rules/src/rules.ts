import {
  UNREADABLE,
  createRandom,
  nextInt,
  rulesOfVersion,
  type Emit,
  type Random,
  type Rules,
} from '@breakroom/engine';
import { DIRECTIONS, EMPTY, SIZE, type Cells, type Direction, type SlideEvent } from './board';
import { canSlide, canSlideAnywhere, slide } from './slide';

const WINNING_TILE = 2048;
const MOVE_LIMIT = 200_000;

export interface State2048 {
  readonly cells: Cells;
  readonly random: Random;
  score: number;
  moves: number;
  hasWon: boolean;
}

export type Event2048 =
  | SlideEvent
  | { readonly type: 'spawn'; readonly at: number; readonly value: number }
  /** The game's first winning tile. */
  | { readonly type: 'win' };

const LETTERS: Readonly<Record<Direction, string>> = { left: 'L', right: 'R', up: 'U', down: 'D' };
const DIRECTION_BY_LETTER = new Map(DIRECTIONS.map((direction) => [LETTERS[direction], direction]));

export interface Rules2048 extends Rules<State2048, Direction, Event2048> {
  /** Cells along one side. */
  readonly size: number;
  readonly winningTile: number;
}

export const rules2048 = rulesForSize('2048', SIZE, WINNING_TILE);
export const rules3x3 = rulesForSize('2048-3x3', 3, 256);
export const rules5x5 = rulesForSize('2048-5x5', 5, WINNING_TILE);

const SIZES = [rules3x3, rules2048, rules5x5];

/** The latest rules of a size, unless `version` names others. Throws if there are none. */
export function rulesOfMode(id: string, version?: number): Rules2048 {
  const latest = SIZES.find((rules) => rules.id === id);
  const rules = version === undefined ? latest : rulesOfVersion(latest, version);
  if (!rules) throw new RangeError(`There are no such rules for ${id}.`);
  return rules as Rules2048;
}

function rulesForSize(id: string, size: number, winningTile: number): Rules2048 {
  return {
    id,
    size,
    winningTile,
    version: 1,
    inputLimit: MOVE_LIMIT,

    start(seed, emit) {
      const cells = new Array<number>(size * size).fill(EMPTY);
      const state = { cells, random: createRandom(seed), score: 0, moves: 0, hasWon: false };
      spawn(state, emit);
      spawn(state, emit);
      return state;
    },

    step(state, direction, emit) {
      if (!canSlide(state.cells, direction)) return false;
      const points = slide(state.cells, direction, emit);
      state.score += points;
      state.moves++;
      spawn(state, emit);
      if (!state.hasWon && points >= winningTile && state.cells.includes(winningTile)) {
        state.hasWon = true;
        emit?.({ type: 'win' });
      }
      return true;
    },

    score: (state) => state.score,

    isOver: ({ moves, cells }) =>
      moves >= MOVE_LIMIT || !(cells.includes(EMPTY) || canSlideAnywhere(cells)),

    encode: (directions) => directions.map((direction) => LETTERS[direction]).join(''),

    *decode(text) {
      for (const letter of text) yield DIRECTION_BY_LETTER.get(letter) ?? UNREADABLE;
    },
  };
}

/** The order of the two draws, value and then cell, is part of the rules. */
function spawn({ cells, random }: State2048, emit?: Emit<Event2048>): void {
  const value = nextInt(random, 10) < 9 ? 2 : 4;

  let emptyCount = 0;
  for (const tile of cells) if (tile === EMPTY) emptyCount++;
  let at = cells.indexOf(EMPTY);
  for (let skip = nextInt(random, emptyCount); skip > 0; skip--) at = cells.indexOf(EMPTY, at + 1);

  cells[at] = value;
  emit?.({ type: 'spawn', at, value });
}
