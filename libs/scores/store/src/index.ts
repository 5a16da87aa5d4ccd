export { openFileStore } from './file/file-store';
export { archiveSchemas, readArchive, writeArchive } from './format/archive';
export { digest, playerKey } from './keys';
export { compareOnBoard } from './order';
export { openPostgresStore } from './postgres/postgres-store';
export {
  StoreError,
  type FullRecord,
  type Owner,
  type Position,
  type ScoreStore,
} from './score-store';
