import type { ChatDelivery } from '@breakroom/contract';
import type { Generated, Kysely, SqlBool } from 'kysely';

/** Builds and runs statements, on either engine. SQLite gives a boolean back as 0 or 1. */
export type Db = Kysely<Tables>;

export interface EntryRow {
  id: string;
  game: string;
  /** Empty on an all-time board, because an index finds '' by equality and null not. */
  day: string;
  name: string;
  /** The sign-on proxy's user header. */
  player: string | null;
  team: string | null;
  score: number;
  date: string;
  seed: string | null;
  verified: SqlBool;
  /** JSON: the fields that a host has added to this entry in highscores.json. */
  host_fields: string | null;
  entry_key: string;
  player_id: string;
  /** Copied from the player, so that reading a board needs no join. */
  shown_name: string;
  /** Of the name that is shown. */
  name_key: string;
  /** On no board: its player is hidden, or it is a try with no score yet. */
  hidden: SqlBool;
  /** Whether it is a shown player's best on an all-time board. */
  best: SqlBool;
  /** With the score negated, a board's whole order ascends, and compares as one row. */
  negated_score: number;
  /** See `rangeOf`. */
  score_range: number;
}

export interface PlayerRow {
  /** A digest of their header or name. Only administrators see it; everyone else sees `public_id`. */
  id: string;
  /** This, `name` and `team` are those of their latest entry. */
  player: string | null;
  name: string;
  team: string | null;
  entries: number;
  last_seen: string;
  /** Their header and every name that they have had, normalised, one to a line. */
  search_text: string;
  /** Null until an administrator has set anything for them. */
  hidden: SqlBool | null;
  given_name: string | null;
  /** Random, so it tells nothing of a user header. It stays when the player is renamed. */
  public_id: string;
  key_digest: string | null;
  /** A name that they have typed, and a team that they have picked. */
  own_name: string | null;
  own_team: string | null;
  /** Both are null for someone who has only posted, whose row goes with their last entry. */
  claimed_at: string | null;
  changed_at: string | null;
}

/** A player's row in a final cup. */
export interface PlaceRow {
  cup_id: string;
  /** With hidden players counted. */
  rank: number;
  /** Its position in the list, which settles ties. */
  number: number;
  points: number;
  team: string | null;
  /** Null once they are erased, and the rank then stays empty. */
  player_id: string | null;
  hidden: SqlBool;
  /** The date and the id of their last entry in the cup. */
  latest: string;
  /** `BOARD:POINTS` for each of their entries, with commas between. */
  days: string;
}

/** A post to the office's chat. It holds no text, which is made when it is sent. */
export interface ChatPostRow {
  /** Names the occasion, so that each is posted once. */
  id: string;
  type: ChatDelivery['type'];
  /** A morning's earliest time to report on, a result's cup, or a record's entry and the player it passed. */
  subject: string;
  due_at: string;
  state: ChatDelivery['state'];
  attempts: number;
  /** No replica sends it before this time. */
  next_at: string;
  answer: string | null;
}

export interface Tables {
  breakroom_entries: EntryRow;
  /** By key and not by id, so that a run outlasts an entry that is deleted from the file by hand. */
  breakroom_replays: {
    entry_key: string;
    score: number;
    rules: number;
    length: number;
    inputs: string;
    /** JSON: a `TryState`. A daily entry without one is a finished try. */
    try_state: string | null;
  };
  /** Keys of entries and tournaments, and public ids of players, that may not come back. */
  breakroom_removed: { entry_key: string };
  /** Keys of entries that have left highscores.json by hand, so that an erasure covers them too. */
  breakroom_set_aside: { entry_key: string; id: string; player_id: string };
  /** How many shown entries each all-time board has in each range of scores. */
  breakroom_score_ranges: { game: string; score_range: number; entries: number };
  breakroom_boards: {
    day: string;
    game: string;
    /** Changes with the board. That of the row with no game and no day stands for every board. */
    revision: Generated<number>;
    seed: string | null;
    /** Only a board with entries is stored as closed, and it never opens again. */
    is_closed: Generated<SqlBool>;
  };
  /** Every seed that a daily board has had. No all-time board takes one. */
  breakroom_daily_seeds: { seed: string };
  breakroom_players: PlayerRow;
  /** Copies of what a player's browsers save. The server does not read them. */
  breakroom_saves: {
    player_id: string;
    name: string;
    revision: number;
    bytes: number;
    text: string;
  };
  /** From before a rename, or see `formerIdOf`. Old exports and audit events name players by these. */
  breakroom_former_ids: { id: string; player_id: string };
  breakroom_cups: { id: string; number: number; cup: string };
  /** Each final cup that had players. `result` is JSON: its games, its days and the sizes of its teams. */
  breakroom_results: { cup_id: string; last_day: string; result: string };
  breakroom_places: PlaceRow;
  breakroom_audit: { number: number; who: string; who_id: string; event: string };
  breakroom_chat_posts: ChatPostRow;
  /** Who was last seen first on each all-time board, and since when. */
  breakroom_chat_leaders: { game: string; public_id: string; since: string };
  breakroom_migrations: { version: number };
  /** One row. PostgreSQL uses only `upgraded_at` and `has_old_cups`. */
  breakroom_folder: {
    /** Of highscores.json as it should be. Null until the file has been read. */
    digest: string | null;
    /** Of the file that the last write replaces. Null once that write is known to be done. */
    digest_before: string | null;
    /** JSON: the top-level fields that a host has added to the file. */
    host_fields: string;
    /** An erasure is committed, and its copies have yet to be cleared. */
    is_erasing: SqlBool;
    /** The settings of release 2 have been copied in. */
    is_upgraded: SqlBool;
    /** When it was upgraded from release 1 or 2. The boards that were open keep their seeds. */
    upgraded_at: string | null;
    /** The cups that were final then have yet to be stored. */
    has_old_cups: SqlBool;
    /** A request has met damage, so the next start checks the whole database. */
    is_suspect: SqlBool;
    snapshot_at: string | null;
  };
}
