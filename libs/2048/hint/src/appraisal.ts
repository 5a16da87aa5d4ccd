/** Worse than any board on which play goes on. */
export const LOST = -1e7;

/** What a tile is worth in each of the terms below. It grows fast, so that large ones dominate. */
const weightOf = (rank: number): number => rank ** 3;
const GAP_BONUS = 60;
const PAIR_BONUS = 120;
const ZIGZAG_PENALTY = 12;
const CLUTTER_PENALTY = 3;

/** A line is good if it has room, tiles ready to merge, few large ones, and one way downhill. */
export function appraiseLine(ranks: readonly number[]): number {
  const tiles = ranks.filter((rank) => rank > 0);
  const pairs = tiles.filter((rank, index) => rank === tiles[index + 1]).length;
  let rise = 0;
  let fall = 0;
  for (let index = 1; index < ranks.length; index++) {
    const change = weightOf(ranks[index] ?? 0) - weightOf(ranks[index - 1] ?? 0);
    if (change > 0) rise += change;
    else fall -= change;
  }
  return (
    GAP_BONUS * (ranks.length - tiles.length) +
    PAIR_BONUS * pairs -
    ZIGZAG_PENALTY * Math.min(rise, fall) -
    CLUTTER_PENALTY * tiles.reduce((sum, rank) => sum + weightOf(rank), 0)
  );
}
