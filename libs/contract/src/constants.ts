export const API_PATH = 'api/v1';

/** How many entries a leaderboard shows. */
export const TOP_COUNT = 10;
/** The most entries in one page. */
export const MAX_LIMIT = 100;

/** The `type` of the problem that refuses a run for a daily board which has closed. */
export const BOARD_CLOSED = 'urn:breakroom:board-closed';
