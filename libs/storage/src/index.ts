export { inChunks } from './chunks';
export { Database, type DiskUsage, type StorageLog, type WriteOptions } from './database';
export { addEntries, noteDailySeeds, plansFor, type Candidates } from './entries/add-entries';
export {
  cupKey,
  digest,
  entryKey,
  foldHeader,
  formerIdOf,
  nameKey,
  newId,
  playerIdOf,
  signedInId,
} from './entries/keys';
export { movePlayer } from './entries/move-player';
export type { Decision, Plan } from './entries/plan';
export {
  SHOWN_NAME,
  addModeration,
  blankPlayer,
  currentIdOf,
  findByKey,
  moderatePlayer,
  readPlayers,
  recountPlayers,
  registerPlayer,
  shownNameOf,
} from './entries/player-rows';
export { HAS_PLACE } from './entries/places';
export { IS_SCORELESS_TRY, rangeOf, reviseBoards, type Which } from './entries/ranking';
export {
  RECORD_COLUMNS,
  recordOf,
  tryStateOf,
  type FullRecord,
  type ScoreRecord,
} from './entries/record';
export { erase, rememberRemoved, removeEntries, type Erasure } from './entries/remove-entries';
export { StoreError } from './errors';
export { openFolder } from './folder/open-folder';
export {
  archiveSchemas,
  writeArchive,
  type ArchiveHead,
  type ArchiveLists,
} from './format/archive';
export { ArchiveReader } from './format/archive-reader';
export { readSheet, type Sheet } from './sheets/read-sheet';
export { SheetError } from './sheets/sheet-error';
export { openPostgres } from './postgres/postgres-database';
export { within } from './queue';
export type { ChatPostRow, Db, EntryRow, PlaceRow, PlayerRow } from './tables';
export { upsert } from './upsert';
