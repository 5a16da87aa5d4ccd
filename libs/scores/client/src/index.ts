export { injectChallenges, injectTimeLeft } from './challenges';
export { Outbox, type PostStatus } from './outbox';
export { PostButton } from './post-button';
export { ScoreDialogs } from './score-dialogs';
export { ScoresApi, statusOfFailure } from './scores-api';
