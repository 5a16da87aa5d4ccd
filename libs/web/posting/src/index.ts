export { Outbox, type PostStatus } from './outbox';
export { PostButton, isPostOffered } from './post-button';
export { RankedRun } from './ranked-run';
export { ScoreDialogs } from './score-dialogs';
export { SHOWN_RUN, ShownRuns, afterShownEnd, type ShownRun } from './shown-run';
