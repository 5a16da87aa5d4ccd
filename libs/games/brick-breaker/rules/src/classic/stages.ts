import { TYPE_OF_LETTER, type Brick, type BrickType } from '../state';
import { GRID } from './field';

const BASE_SPEED = 5;
const SPEED_PER_STAGE = 0.5;
const MAX_SPEED = 10;

/** `n` is a normal brick, `H` a hard one and `S` a special one. The hard share never falls. */
// prettier-ignore
const PATTERNS = {
  wall: [
    'nnnnnnnnnn',
    'nnnnnnnnnn',
    'nnnnnnnnnn',
    'nnnnnnnnnn',
    'nnnnnnnnnn',
  ],
  rivets: [
    'nnnnnnnnnn',
    'nHnnHHnnHn',
    'nnnnnnnnnn',
    'nnnHnnHnnn',
    'nnnnnnnnnn',
  ],
  treasure: [
    'nnnnSSnnnn',
    'nHnnnnnnHn',
    'nnHnHHnHnn',
    'SnnHnnHnnS',
    'nnnnnnnnnn',
  ],
  pyramid: [
    '....SS....',
    '...HnnH...',
    '..nnnnnn..',
    '.HnnSSnnH.',
    'HnnnnnnnnH',
  ],
  heart: [
    '.nnH..Hnn.',
    'nnSnHHnSnn',
    '.HnnnnnnH.',
    '..HnnnnH..',
    '....SS....',
  ],
  crab: [
    '..H....H..',
    '.nnnHHnnn.',
    'nnSnnnnSnn',
    'H.nnHHnn.H',
    '..n....n..',
  ],
  diamonds: [
    '..H....H..',
    '.nnn..nnn.',
    'HnSnHHnSnH',
    '.nnn..nnn.',
    '..H....H..',
  ],
  castle: [
    'n.n.SS.n.n',
    'nnnnnnnnnn',
    'HnSnHHnSnH',
    'HnnH..HnnH',
    'HHnH..HnHH',
  ],
  lattice: [
    'S.n.HH.n.S',
    '.n.H..H.n.',
    'n.H.SS.H.n',
    '.n.n..n.n.',
    'H.n.HH.n.H',
  ],
  mug: [
    '.n.n.n....',
    'HnnnnnnHH.',
    'HnSSSSnH.H',
    'HnnnnnnHH.',
    '.HHHHHH...',
  ],
  butterfly: [
    'HHn....nHH',
    'HSnn..nnSH',
    '.nnnHHnnn.',
    'HSnn..nnSH',
    'HHn.HH.nHH',
  ],
  vault: [
    'HnnnHHnnnH',
    'Hn......nH',
    'Hn.SSSS.nH',
    'Hn......nH',
    'HHHnHHnHHH',
  ],
} as const;

export type PatternName = keyof typeof PATTERNS;

const FIRST_ROUND = Object.keys(PATTERNS) as PatternName[];
/** The first three teach the brick types, and do not come back. */
const LATER_ROUNDS = FIRST_ROUND.slice(3);
const MAX_HARD_SHARE = 0.5;

export function speedOf(stage: number): number {
  return Math.min(MAX_SPEED, BASE_SPEED + SPEED_PER_STAGE * (stage - 1));
}

export function patternOf(stage: number): PatternName {
  const laterIndex = (stage - 1 - FIRST_ROUND.length) % LATER_ROUNDS.length;
  return FIRST_ROUND[stage - 1] ?? LATER_ROUNDS[laterIndex] ?? 'wall';
}

export function bricksOf(stage: number): (Brick | null)[] {
  const types = Array.from(PATTERNS[patternOf(stage)].join(''), (letter) => TYPE_OF_LETTER[letter]);
  if (stage > FIRST_ROUND.length) hardenToCap(types);
  return types.map((type) => (type ? { type, isCracked: false } : null));
}

/** From the top row down and from the edges inwards, so that a pattern keeps its symmetry. */
function hardenToCap(types: (BrickType | undefined)[]): void {
  const hardCount = types.filter((type) => type === 'hard').length;
  let missing = types.filter(Boolean).length * MAX_HARD_SHARE - hardCount;

  for (let turn = 0; turn < types.length && missing > 0; turn++) {
    const inRow = turn % GRID.columns;
    const column = inRow % 2 === 0 ? inRow / 2 : GRID.columns - (inRow + 1) / 2;
    const index = turn - inRow + column;
    if (types[index] !== 'normal') continue;
    types[index] = 'hard';
    missing--;
  }
}
