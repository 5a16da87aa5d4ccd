export const DAILY_FOLDER = 'daily';
export const REPLAY_LOG = 'replays.jsonl';
export const SPARE_ROOM = 'spare-room';

/** The files that a store writes in its ordinary work, with their copies and drafts. */
export const OWN_FILE =
  /^((highscores|removed|commit|\d{4}-\d\d-\d\d)\.json(\.bak)?(\.tmp)?|replays\.jsonl|spare-room)$/;
