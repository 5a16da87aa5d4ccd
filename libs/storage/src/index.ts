export { openFileStore } from './file/file-store';
export { archiveSchemas, writeArchive } from './format/archive';
export { ArchiveReader } from './format/archive-reader';
export { digest, entryKey, nameKey, newId, playerKey, signedInKey } from './keys';
export { readSpreadsheet } from './format/spreadsheet';
export type { OfficeSetup, PlayerSummary } from './office';
export { compareOnBoard } from './order';
export { openPostgresStore } from './postgres/postgres-store';
export {
  Store,
  StoreError,
  type FullRecord,
  type ListQuery,
  type Owner,
  type Position,
  type DiskUsage,
  type Selection,
  type ShownRecord,
  type Standing,
} from './store';
