export { asSiteStore } from './as-site-store';
export { openFileStore } from './file/file-store';
export { archiveSchemas, writeArchive } from './format/archive';
export { ArchiveReader, readArchive } from './format/archive-reader';
export { digest, nameKey, playerKey, signedInKey } from './keys';
export { compareOnBoard } from './order';
export { openPostgresStore } from './postgres/postgres-store';
export {
  StoreError,
  type FullRecord,
  type Owner,
  type Position,
  type Room,
  type ScoreRecord,
  type ScoreStore,
  type SiteExtras,
  type SiteStore,
  type Standing,
  type SubmitOutcome,
} from './score-store';
