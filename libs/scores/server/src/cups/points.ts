import { MAX_DAY_POINTS, totalPoints, type CupDay } from '@breakroom/scores/contract';
import {
  compareOnBoard,
  nameKey,
  signedInKey,
  type Position,
  type ScoreRecord,
} from '@breakroom/scores/store';
import { setImmediate } from 'node:timers/promises';

/** A board is scored as if it had at least this many players, so that playing alone wins little. */
const FEWEST_PLAYERS = 5;
/** How many results are added up before other requests get a turn. */
const RESULTS_A_TURN = 5000;

/** What one entry is worth, and whose it is. */
export interface DayResult extends CupDay, Pick<ScoreRecord, 'id' | 'name' | 'date'> {
  readonly playerKey: string;
  readonly nameKey: string;
}

/** A player's place in a cup. `score` is the points, and the rest is from the latest entry. */
export interface CupRow extends Position, Pick<DayResult, 'name' | 'playerKey' | 'nameKey'> {
  readonly rank: number;
  readonly days: readonly CupDay[];
}

/** Takes a whole daily board, best first. */
export function scoreBoard(records: readonly ScoreRecord[]): DayResult[] {
  let ahead = 0;
  return records.map(({ id, game, day = '', name, player, score, date }, index) => {
    if (score !== records[index - 1]?.score) ahead = index;
    const atOrBelow = records.length - ahead;
    const points = Math.round(
      (MAX_DAY_POINTS * atOrBelow) / Math.max(FEWEST_PLAYERS, records.length),
    );
    const key = nameKey(name);
    const playerKey = player === undefined ? key : signedInKey(player);
    return { id, game, day, name, date, points, playerKey, nameKey: key };
  });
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
      const player = players.get(result.playerKey) ?? { latest: result, days: [] };
      if (player.days.push(result) === 1) players.set(result.playerKey, player);
      if (result.date > player.latest.date) player.latest = result;
    }
    if (isTurnOver(board.length)) await setImmediate();
  }

  const rows = [];
  for (const { latest, days } of players.values()) {
    rows.push({ ...latest, days, score: totalPoints(days, bestDays), rank: 0 });
    if (isTurnOver(days.length)) await setImmediate();
  }
  rows.sort(compareOnBoard);
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    row.rank = above?.score === row.score ? above.rank : index + 1;
  }
  return rows;
}
