export { openFileStore } from './file/file-store';
export { StoreError, type Position, type ScoreStore } from './score-store';
