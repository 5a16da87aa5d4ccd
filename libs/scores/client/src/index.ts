export { BoardLinkPipe } from './board-link.pipe';
export { injectChallenges, injectTimeLeft } from './challenges';
export { Identity } from './identity';
export { ModeSwitch } from './mode-switch';
export { Outbox, type PostStatus } from './outbox';
export { PostButton } from './post-button';
export { RankedRun } from './ranked-run';
export { ScoreDialogs } from './score-dialogs';
export { ScoresApi, statusOfFailure } from './scores-api';
