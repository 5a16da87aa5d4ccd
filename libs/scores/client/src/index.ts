export { Leaderboard } from './leaderboard/leaderboard';
export { Outbox, type PostStatus } from './outbox';
export { ScoreDialogs } from './score-dialogs';
export { ScoresApi } from './scores-api';
export { PostButton } from './post-button';
