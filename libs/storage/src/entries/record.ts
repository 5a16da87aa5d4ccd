import { withoutDomain, type TryState } from '@breakroom/contract';
import type { Board, Run } from '@breakroom/engine';
import type { EntryRow } from '../tables';

/** An entry as highscores.json and an export hold it. */
export interface ScoreRecord extends Board {
  readonly id: string;
  readonly name: string;
  /** The sign-on proxy's user header. Without one, the name stands for the player. */
  readonly player?: string;
  readonly team?: string;
  readonly score: number;
  readonly date: string;
  readonly seed?: string;
}

export interface FullRecord {
  readonly record: ScoreRecord;
  /** The rest of its run, which has been checked already. */
  readonly replay?: Pick<Run, 'rules' | 'inputs'>;
  /** Beside the replay of a daily entry. */
  readonly try?: TryState;
  /** For a post to a daily board: the revision of the try that it was compared with, or 0 for none. */
  readonly follows?: number;
  /** Fields that a host has added in highscores.json, which are written back there. */
  readonly hostFields?: object;
  /** For a row of an imported list: the id that it got if it was imported before its date was read. */
  readonly undatedId?: string;
  /** For such a row with no date: how many rows above it have the same name and score. */
  readonly earlierTwins?: number;
  /** More removed keys that keep it out. */
  readonly barredBy?: readonly string[];
}

export const RECORD_COLUMNS = [
  'id',
  'game',
  'day',
  'name',
  'player',
  'team',
  'score',
  'date',
  'seed',
] as const;

export function recordOf(row: Pick<EntryRow, (typeof RECORD_COLUMNS)[number]>): ScoreRecord {
  const { id, game, day, name, player, team, score, date, seed } = row;
  return {
    id,
    game,
    day: day === '' ? undefined : day,
    name,
    player: player ?? undefined,
    team: team ?? undefined,
    score,
    date,
    seed: seed ?? undefined,
  };
}

/** The name that is shown, unless an administrator has given another. */
export function ownName({ name, player }: Pick<EntryRow, 'name' | 'player'>): string {
  return player === null ? name : withoutDomain(name);
}

/** Takes the `try_state` of a daily entry. One from an earlier release or an import has none, and is over. */
export function tryStateOf(text: string | null | undefined, date: string): TryState {
  return text
    ? (JSON.parse(text) as TryState)
    : { startedAt: date, revision: 1, posts: 0, done: true };
}
