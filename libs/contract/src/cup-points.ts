import { daysOfCup } from './cup-days';
import type { Cup, CupDay, CupStandings } from './cups';

/** What the winner of a daily board gets, once it has enough players. */
export const MAX_DAY_POINTS = 100;

/** A board is scored as if it had at least this many players, so that playing alone wins little. */
export const FEWEST_PLAYERS = 5;

export const MEDALS = ['🥇', '🥈', '🥉'];

/** What an entry is worth. `atOrBelow` counts the players whose score is at most its own, itself too. */
export function dayPoints(atOrBelow: number, players: number): number {
  return Math.round((MAX_DAY_POINTS * atOrBelow) / Math.max(FEWEST_PLAYERS, players));
}

/** A player's total: in each mode, the points of the best days. */
export function totalPoints(days: readonly CupDay[], bestDays: number): number {
  const counted = new Map<string, number>();
  let total = 0;
  for (const { game, points } of [...days].sort((a, b) => b.points - a.points)) {
    const count = counted.get(game) ?? 0;
    counted.set(game, count + 1);
    if (count < bestDays) total += points;
  }
  return total;
}

/** The most that winning the day's boards that a player has yet to try could add to their total. */
export function pointsToGain(cup: Cup, played: readonly CupDay[], day: string): number {
  if (!daysOfCup(cup).includes(day)) return 0;
  const untried = cup.games.filter(
    (game) => !played.some((one) => one.game === game && one.day === day),
  );
  const atBest = [...played, ...untried.map((game) => ({ game, day, points: MAX_DAY_POINTS }))];
  return totalPoints(atBest, cup.bestDays) - totalPoints(played, cup.bestDays);
}

/** Each of the first three ranks that someone holds, with everyone who shares it. */
export function podiumOf({
  players,
}: CupStandings): { medal: string; names: string[]; points: number }[] {
  return MEDALS.flatMap((medal, index) => {
    const tied = players.filter(({ rank }) => rank === index + 1);
    return tied[0] ? { medal, names: tied.map(({ name }) => name), points: tied[0].points } : [];
  });
}
