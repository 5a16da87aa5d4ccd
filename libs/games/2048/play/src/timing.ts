/** A move plays in this order: slide, merge pop, score, new tile. The styles read these too. */
export const SLIDE_MS = 150;
export const POP_MS = 100;
export const GROW_MS = 200;

/** The score starts to count at the top of the pop. */
export const SCORE_DELAY_MS = SLIDE_MS + POP_MS / 2;
export const SCORE_COUNT_MS = 250;
