import type { Board as EngineBoard } from '@breakroom/engine';

export { API_PATH, BOARD_CLOSED, MAX_LIMIT, TOP_COUNT } from './constants';
export { addDays } from './days';
export { dayField, mustBe, nameField, playerField } from './fields';
export { MAX_GIVEN_NAME_LENGTH, MAX_NAME_LENGTH, playerOf, readName, type NameFault } from './name';
export {
  addressOf,
  listPages,
  withoutTrailingPunctuation,
  type Page,
  type PageName,
} from './pages';
export {
  dailyQuerySchema,
  exportQuerySchema,
  importQuerySchema,
  removalQuerySchema,
  scoreQuerySchema,
  streakQuerySchema,
} from './query';
export {
  replySchemas,
  type Challenge,
  type Entry,
  type GameInfo,
  type ImportResult,
  type Me,
  type Neighbours,
  type Problem,
  type ScorePage,
  type Streak,
} from './replies';
export { submissionSchema, type Submission } from './submission';

/** @deprecated Import `Board` from `@breakroom/engine`. */
export type Board = EngineBoard;
