export { openFileStore } from './file/file-store';
export {
  StoreError,
  type Board,
  type ListQuery,
  type Listing,
  type Position,
  type ScoreStore,
  type SubmitOutcome,
  type VerifiedScore,
  type Warn,
} from './score-store';
