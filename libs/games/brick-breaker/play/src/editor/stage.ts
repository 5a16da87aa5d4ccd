import {
  ITEMS,
  RUSH_FIELD,
  type BrickType,
  type Cell,
  type Item,
} from '@breakroom/brick-breaker/rules';

export const { columns: COLUMNS, rows: ROWS } = RUSH_FIELD.grid;
export const MAX_TITLE_LENGTH = 40;

/** One letter for each cell, row by row, as drafts and links hold it. The letters must not change. */
export type Wall = string;
export const WALL_PATTERN = /^[0a-x]{80}$/;

export type Tool = BrickType | Item | 'eraser';

const EMPTY = '0';
const LETTERS = 'abcdefghijklmnopqrstuvwx';
const TYPES: readonly BrickType[] = ['normal', 'hard', 'special'];
/** What each of the letters stands for. */
const CELLS: readonly Cell[] = TYPES.flatMap((type) =>
  [undefined, ...ITEMS].map((item) => ({ type, item })),
);

export const EMPTY_WALL: Wall = EMPTY.repeat(COLUMNS * ROWS);
export const TOOLS: readonly Tool[] = [...TYPES, 'eraser', ...ITEMS];

export interface Stage {
  readonly title: string;
  readonly wall: Wall;
}

export function cellsOf(wall: Wall): (Cell | null)[] {
  return Array.from(wall, (letter) => CELLS[LETTERS.indexOf(letter)] ?? null);
}

/** An item goes into the brick that is there, or a new one. A brick replaces what is there. */
export function paint(wall: Wall, index: number, tool: Tool): Wall {
  const item = ITEMS.find((each) => each === tool);
  const type = item ? (cellsOf(wall)[index]?.type ?? 'normal') : tool;
  const letter = LETTERS[CELLS.findIndex((cell) => cell.type === type && cell.item === item)];
  return wall.slice(0, index) + (letter ?? EMPTY) + wall.slice(index + 1);
}

/** Fills each empty cell from the one opposite. */
export function mirrored(wall: Wall): Wall {
  return Array.from(wall, (letter, index) =>
    letter === EMPTY ? wall[mirrorOf(index)] : letter,
  ).join('');
}

export function mirrorOf(index: number): number {
  return index + COLUMNS - 1 - 2 * (index % COLUMNS);
}
