// An entry point of its own, so that a game's first visit does not wait for it.
export { BoardPlaceholder } from './board-placeholder';
export { injectBoardReading, type BoardQuery } from './board-reading';
export { Leaderboard } from './leaderboard';
export { ScoreTable } from './score-table';
