import { CLASSIC_FIELD } from './classic/field';
import { cellLeft, cellTop } from './field';
import { statusOf, type PlayStatus } from './play-status';

/** @deprecated Use `PlayStatus`. */
export type Mode = PlayStatus;

/** @deprecated Use `statusOf`. */
export const modeOf = statusOf;

/** @deprecated Use `cellLeft(CLASSIC_FIELD, index)`. */
export const brickLeft = (index: number): number => cellLeft(CLASSIC_FIELD, index);

/** @deprecated Use `cellTop(CLASSIC_FIELD, index)`. */
export const brickTop = (index: number): number => cellTop(CLASSIC_FIELD, index);
