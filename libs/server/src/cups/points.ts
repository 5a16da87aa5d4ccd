import { MAX_DAY_POINTS, totalPoints, type CupDay, type CupStandings } from '@breakroom/contract';
import { setImmediate } from 'node:timers/promises';
import type { Position } from '../http/cursor';

/** A board is scored as if it had at least this many players, so that playing alone wins little. */
const FEWEST_PLAYERS = 5;
/** How many of a team's players count, so that a large team does not win by its size. */
const TEAM_PLAYERS = 5;
/** How many results are added up before other requests get a turn. */
const RESULTS_A_TURN = 5000;

/** An entry on a daily board, under the name that is shown. */
export interface DayEntry extends Position {
  readonly game: string;
  readonly day: string;
  readonly name: string;
  readonly team: string | null;
  /** The user header, which only an administrator may see. */
  readonly player: string | null;
  readonly playerId: string;
  readonly nameKey: string;
}

/** What one entry is worth, and whose it is. */
export type DayResult = CupDay & Omit<DayEntry, 'score'>;

/** A player's place in a cup. `score` is the points, and the rest is from the latest entry. */
export interface CupRow extends Omit<DayEntry, 'game' | 'day'> {
  readonly rank: number;
  readonly days: readonly CupDay[];
}

export interface CupTable {
  readonly rows: readonly CupRow[];
  readonly teams: CupStandings['teams'];
}

/** Takes a whole daily board, best first. */
export function scoreBoard(records: readonly DayEntry[]): DayResult[] {
  let ahead = 0;
  return records.map(
    ({ id, game, day, name, team, player, playerId, nameKey, score, date }, index) => {
      if (score !== records[index - 1]?.score) ahead = index;
      const atOrBelow = records.length - ahead;
      const points = Math.round(
        (MAX_DAY_POINTS * atOrBelow) / Math.max(FEWEST_PLAYERS, records.length),
      );
      return { id, game, day, name, team, date, points, player, playerId, nameKey };
    },
  );
}

/** Best first. Equal points share a rank, and are listed by who finished sooner. */
export async function rankPlayers(
  boards: readonly (readonly DayResult[])[],
  bestDays: number,
): Promise<CupRow[]> {
  let work = 0;
  const isTurnOver = (results: number): boolean => {
    work = (work < RESULTS_A_TURN ? work : 0) + results;
    return work >= RESULTS_A_TURN;
  };

  const players = new Map<string, { latest: DayResult; days: DayResult[] }>();
  for (const board of boards) {
    for (const result of board) {
      const player = players.get(result.playerId) ?? { latest: result, days: [] };
      const last = player.days.at(-1);
      // Earlier releases stored an entry for each spelling of an address. The best one counts.
      if (last?.game === result.game && last.day === result.day) continue;
      if (player.days.push(result) === 1) players.set(result.playerId, player);
      if (result.date > player.latest.date) player.latest = result;
    }
    if (isTurnOver(board.length)) await setImmediate();
  }

  const rows = [];
  for (const { latest, days } of players.values()) {
    // With a spread, V8 gives each row a shape of its own, and a search of them is much slower.
    const { id, date, name, team, player, playerId, nameKey } = latest;
    const score = totalPoints(days, bestDays);
    rows.push({ id, date, name, team, player, playerId, nameKey, days, score, rank: 0 });
    if (isTurnOver(days.length)) await setImmediate();
  }
  rows.sort(compareInCup);
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    row.rank = above?.score === row.score ? above.rank : index + 1;
  }
  return rows;
}

/** More points first, then whoever finished sooner. */
export function compareInCup(a: Position, b: Position): number {
  const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);
  return b.score - a.score || compare(a.date, b.date) || compare(a.id, b.id);
}

/** Takes the players best first, and gives the teams likewise. */
export function rankTeams(rows: readonly CupRow[]): CupTable['teams'] {
  const counted = new Map<string, number[]>();
  for (const { team, score } of rows) {
    if (team === null) continue;
    const scores = counted.get(team) ?? [];
    if (scores.length < TEAM_PLAYERS) counted.set(team, [...scores, score]);
  }
  return [...counted]
    .map(([team, scores]) => ({ team, points: scores.reduce((sum, score) => sum + score) }))
    .sort((a, b) => b.points - a.points);
}
