import runs2048 from '../fixtures/2048-runs.json';
import sizeRuns2048 from '../fixtures/2048-size-runs.json';
import gauntletRuns from '../fixtures/gauntlet-runs.json';
import random from '../fixtures/random.json';

export const RANDOM_VECTORS = random;

/** Whole games, scored by Gabriele Cirulli's original 2048 when fed this project's generator. */
export const RUNS_2048 = runs2048;

/** Runs at 3×3 and 5×5, scored by a separate implementation of the rules. */
export const SIZE_RUNS_2048 = sizeRuns2048;

/** Scored by a separate implementation of Finger Wag Battle's rules. */
export const GAUNTLET_RUNS = gauntletRuns;

/** Reads a board that is written with a slash between its rows. */
export function rowsOf(board: string): number[][] {
  return board.split('/').map((row) => row.trim().split(' ').map(Number));
}

export const numberedSeed = (number: number) => String(number).padStart(32, 'a');
