export { asSiteStore } from './as-site-store';
export { openFileStore } from './file/file-store';
export { archiveSchemas, writeArchive } from './format/archive';
export { ArchiveReader, readArchive } from './format/archive-reader';
export { digest, entryKey, nameKey, newId, playerKey, signedInKey } from './keys';
export { readSpreadsheet } from './format/spreadsheet';
export type { OfficeSetup, PlayerSummary } from './office';
export { compareOnBoard } from './order';
export { openPostgresStore } from './postgres/postgres-store';
export {
  StoreError,
  type FullRecord,
  type Owner,
  type Position,
  type Room,
  type ScoreStore,
  type Selection,
  type ShownRecord,
  type SiteExtras,
  type SiteStore,
  type Standing,
  type SubmitOutcome,
} from './score-store';
