export const DAILY_FOLDER = 'daily';
export const REPLAY_LOG = 'replays.jsonl';
export const SITE_FILE = 'site.json';
export const SPARE_ROOM = 'spare-room';

/** The files that a store writes in its ordinary work, with their copies and drafts. */
export const OWN_FILE =
  /^((highscores|removed|commit|\d{4}-\d\d-\d\d)\.json(\.bak)?(\.tmp)?|replays\.jsonl|spare-room)$/;

/** Copies of score files that were kept aside, and drafts that a crash has left. */
export const LEFTOVER_FILE =
  /^(highscores|site|\d{4}-\d\d-\d\d)\.json(\.(original|damaged|previous|edited)-\w+|(\.bak)?(?=\.tmp))(\.tmp)?$/;
