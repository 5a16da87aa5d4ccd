import type { Board as EngineBoard } from '@breakroom/engine';

export { API_PATH, BOARD_CLOSED, MAX_LIMIT, TOP_COUNT } from './constants';
export {
  MAX_CUP_DAYS,
  MAX_DAY_POINTS,
  THIS_WEEK,
  daysOfCup,
  isWeeklyCup,
  pointsToGain,
  totalPoints,
  weeklyCupId,
} from './cups';
export { addDays, isWeekend } from './days';
export { dayField, mustBe, nameField, playerField } from './fields';
export {
  MAX_GIVEN_NAME_LENGTH,
  MAX_NAME_LENGTH,
  normaliseName,
  readName,
  type NameFault,
} from './name';
export {
  auditEventSchema,
  newTournamentSchema,
  playerChangeSchema,
  playerSettingsSchema,
  tournamentSchema,
  type AuditEvent,
  type NewTournament,
  type PlayerChange,
  type PlayerSettings,
  type Tournament,
} from './office';
export { addressOf, listPages, withoutTrailingPunctuation, type Page } from './pages';
export {
  cupQuerySchema,
  dailyQuerySchema,
  exportQuerySchema,
  importQuerySchema,
  isMisspeltDryRun,
  playersQuerySchema,
  removalQuerySchema,
  rivalsQuerySchema,
  scoreQuerySchema,
  streakQuerySchema,
} from './query';
export {
  replySchemas,
  type AuditLog,
  type Challenge,
  type Cup,
  type CupDay,
  type CupPlayer,
  type CupStandings,
  type Entry,
  type GameInfo,
  type ImportResult,
  type Me,
  type Neighbours,
  type Player,
  type PlayerEntries,
  type PlayerPage,
  type Problem,
  type RemovalCount,
  type Rivals,
  type ScorePage,
  type Streak,
} from './replies';
export { SITE_META, type Site } from './site';
export { submissionSchema, type Submission } from './submission';

/** @deprecated Import `Board` from `@breakroom/engine`. */
export type Board = EngineBoard;
