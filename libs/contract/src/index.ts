export { activityQuerySchema, type Activity } from './activity';
export { auditEventSchema, type AuditEvent, type AuditLog } from './audit';
export {
  CHAT_FORMATS,
  type ChatDelivery,
  type ChatFormat,
  type ChatMessage,
  type ChatStatus,
} from './chat';
export {
  API_PATH,
  BOARD_CLOSED,
  CUPS_A_PAGE,
  KEY_HEADER,
  MAX_LIMIT,
  NAME_TAKEN,
  NO_KEY,
  TOP_COUNT,
  TRY_USED,
  UNKNOWN_KEY,
} from './constants';
export {
  MAX_CUP_DAYS,
  MAX_DESCRIPTION_LENGTH,
  THIS_WEEK,
  daysOfCup,
  isWeeklyCup,
  weeklyCupId,
} from './cup-days';
export {
  FEWEST_PLAYERS,
  MAX_DAY_POINTS,
  MEDALS,
  dayPoints,
  podiumOf,
  pointsToGain,
  totalPoints,
} from './cup-points';
export {
  cupQuerySchema,
  cupsQuerySchema,
  exportedResultSchema,
  leadersQuerySchema,
  type CupLeaders,
  type ExportedResult,
  type TournamentChange,
  tournamentSchema,
  type Cup,
  type CupDay,
  type CupPlayer,
  type CupStandings,
  type NewTournament,
  type Tournament,
} from './cups';
export {
  dailyQuerySchema,
  exportedBoardSchema,
  streakQuerySchema,
  tryStateSchema,
  type ExportedBoard,
  type OwnTry,
  type TryState,
  type Challenge,
  type Streak,
} from './daily';
export { addDays, daysBetween, daysSinceMonday, isWeekend, mondayOf } from './days';
export { dayField, mustBe, nameField, playerField } from './fields';
export type { GameInfo } from './games';
export {
  MAX_GIVEN_NAME_LENGTH,
  MAX_NAME_LENGTH,
  normaliseName,
  normaliseTeam,
  readName,
  withoutDomain,
  type NameFault,
} from './name';
export { addressOf, listPages, withoutTrailingText, type Page } from './pages';
export { KEY_LENGTH, keyFrom, readKey, showKey } from './player-key';
export {
  exportedProfileSchema,
  ownEntryQuerySchema,
  type ExportedProfile,
  type KeyHolder,
  type OwnEntry,
  type PlayerDetails,
  type PlayerKey,
  type Profile,
  type ProfileChange,
  playerSettingsSchema,
  playersQuerySchema,
  type Me,
  type Player,
  type PlayerChange,
  type PlayerEntries,
  type PlayerPage,
  type PlayerSettings,
} from './players';
export type { Problem, SheetFault } from './problem';
export {
  exportedSaveSchema,
  saveNameField,
  saveQuerySchema,
  type ExportedSave,
  type Save,
  type SaveList,
} from './saves';
export { API_SCHEMAS } from './schemas';
export {
  removalQuerySchema,
  replayQuerySchema,
  rivalsQuerySchema,
  type Mark,
  type MarkedEntry,
  scoreQuerySchema,
  type Entry,
  type Neighbours,
  type RemovalCount,
  type Rivals,
  type ScorePage,
  type Submission,
} from './scores';
export { SITE_META, type Site } from './site';
export {
  exportQuerySchema,
  importQuerySchema,
  type ImportResult,
  type SkipReason,
} from './transfer';
