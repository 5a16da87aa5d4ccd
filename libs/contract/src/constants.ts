export const API_PATH = 'api/v1';

/** How many entries a leaderboard shows. */
export const TOP_COUNT = 10;
/** The most entries in one page. */
export const MAX_LIMIT = 100;
/** How many cups `GET /cups?before=` gives. */
export const CUPS_A_PAGE = 20;

/** The `type` of the problem that refuses a run for a daily board which has closed. */
export const BOARD_CLOSED = 'urn:breakroom:board-closed';
/** Likewise for a second run on a daily board. */
export const TRY_USED = 'urn:breakroom:try-used';
/** Likewise for a name that another player holds. */
export const NAME_TAKEN = 'urn:breakroom:name-taken';
/** Likewise for a key that is no player's, or no longer is. */
export const UNKNOWN_KEY = 'urn:breakroom:unknown-key';

export const KEY_HEADER = 'X-Player-Key';
/** As the key, this makes a request nobody's, whatever its cookie. */
export const NO_KEY = 'none';
