// A cup's standings as plain data, whether they were just worked out or were stored when it ended.
import {
  daysOfCup,
  type Cup,
  type CupDay,
  type CupStandings,
  type ExportedResult,
} from '@breakroom/contract';
import { dailyBoard, type DailyBoard } from '@breakroom/engine';

/** In releases 1 and 2, a team had the points of this many of its best players. */
const OLD_TEAM_PLAYERS = 5;

/** All that a cup's points depend on. */
export type CupTerms = Pick<Cup, 'games' | 'from' | 'to' | 'bestDays' | 'weekends'>;
export type TeamSizes = ExportedResult['teamSizes'];

export interface Place {
  /** Null once they are erased. */
  readonly playerId: string | null;
  readonly points: number;
  readonly team: string | null;
  readonly hidden: boolean;
  /** The date and the id of their last entry in the cup. Of equals, whoever finished sooner is listed first. */
  readonly latest: string;
  /** `BOARD:POINTS` for each entry, where BOARD is an index into `boardsOf`. */
  readonly days: string;
  /** In a running cup: without today's boards, if they have played any other. */
  readonly earlierPoints?: number;
}

export interface Outcome {
  /** Best first, with hidden players. */
  readonly places: readonly Place[];
  readonly teamSizes: TeamSizes;
}

export type Ranked<Row> = Row & { readonly rank: number };

/** What anyone may see of an outcome. */
export interface CupTable {
  readonly places: readonly Ranked<Place>[];
  readonly teams: CupStandings['teams'];
  /** The rank that goes with each `earlierPoints`. */
  readonly earlierRanks: ReadonlyMap<number | undefined, number>;
}

export function termsOf({ games, from, to, bestDays, weekends }: CupTerms): CupTerms {
  return { games, from, to, bestDays, weekends };
}

export function boardsOf(cup: CupTerms): DailyBoard[] {
  return daysOfCup(cup).flatMap((day) => cup.games.map((game) => dailyBoard(game, day)));
}

/** A place's `days`, in order. */
export function readDays(days: string, boards: readonly DailyBoard[]): CupDay[] {
  const best = new Map<number, number>();
  for (const pair of days.split(',')) {
    const colon = pair.indexOf(':');
    const [board, points] = [Number(pair.slice(0, colon)), Number(pair.slice(colon + 1))];
    // Earlier releases stored an entry for each spelling of an address. The best one counts.
    best.set(board, Math.max(points, best.get(board) ?? 0));
  }
  const read: CupDay[] = [];
  for (const [index, points] of [...best].sort(([a], [b]) => a - b)) {
    const board = boards[index];
    if (board) read.push({ game: board.game, day: board.day, points });
  }
  return read;
}

export function comparePlaces(
  a: Pick<Place, 'points' | 'latest'>,
  b: Pick<Place, 'points' | 'latest'>,
): number {
  return b.points - a.points || Number(a.latest > b.latest) - Number(a.latest < b.latest);
}

/** Takes them best first. Equal points share a rank. */
export function withRanks(places: readonly Place[]): Ranked<Place>[] {
  let rank = 0;
  return places.map(({ playerId, points, team, hidden, latest, days, earlierPoints }, index) => {
    if (points !== places[index - 1]?.points) rank = index + 1;
    return { playerId, points, team, hidden, latest, days, earlierPoints, rank };
  });
}

export function tableOf({ places, teamSizes }: Outcome): CupTable {
  const shown = withRanks(places.filter(({ hidden }) => !hidden));
  const teams = new Map<string, number[]>();
  for (const { team, points } of shown) {
    if (team !== null && !teams.get(team)?.push(points)) teams.set(team, [points]);
  }
  const sizes = new Map(teamSizes);
  const totals = [...teams].map(([team, all]) => {
    if (!teamSizes) return { team, points: sum(all.slice(0, OLD_TEAM_PLAYERS)) };
    // A team whose players were all hidden at the end has no size, and they may be shown again.
    const members = sizes.get(team) ?? all.length;
    return { team, points: Math.round(sum(all) / (members + 1)), members };
  });
  const earlier = shown.flatMap(({ earlierPoints }) => earlierPoints ?? []).sort((a, b) => a - b);
  // Of equal points the last comes first in rank, and it is the one that the map keeps.
  const earlierRanks = new Map(earlier.map((points, index) => [points, earlier.length - index]));
  return { places: shown, teams: totals.sort((a, b) => b.points - a.points), earlierRanks };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
