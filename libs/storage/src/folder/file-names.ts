export const SCORE_FILE = 'highscores.json';
export const DATABASE_FILE = 'breakroom.sqlite';
export const SNAPSHOT_FILE = 'snapshot.sqlite';
export const LOCK_FILE = 'breakroom.lock';
export const SPARE_ROOM = 'spare-room';
/** Where releases 1 and 2 kept the daily boards, and copies of them that were kept aside. */
export const OLD_DAILY_FOLDER = 'daily';

/** Copies that were kept aside, and drafts that a crash has left. */
export const LEFTOVER_FILE =
  /^((highscores|site|\d{4}-\d\d-\d\d)\.json|(breakroom|snapshot)\.sqlite)\.((original|damaged|previous|edited)-\w+|tmp|bak)(\.tmp|-wal|-journal)?$/;
