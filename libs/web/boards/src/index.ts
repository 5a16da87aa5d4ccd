export { BoardPlaceholder } from './board-placeholder';
export { injectBoardReading, type BoardQuery } from './board-reading';
export { Leaderboard } from './leaderboard';
export { ScoreTable } from './score-table';
