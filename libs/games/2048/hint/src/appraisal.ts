// The terms and their weights are those that Robert Xiao tuned for nneonneo/2048-ai.
const GAP_BONUS = 270;
const MATCH_BONUS = 700;

/** By rank. Both grow fast, so that the large tiles decide. */
const ZIGZAG_PENALTIES = Array.from({ length: 32 }, (_, rank) => 47 * rank ** 4);
const CLUTTER_PENALTIES = Array.from({ length: 32 }, (_, rank) => Math.round(11 * rank ** 3.5));

export const zigzagPenalty = (rank: number): number => ZIGZAG_PENALTIES[rank] ?? 0;
const clutterPenalty = (rank: number): number => CLUTTER_PENALTIES[rank] ?? 0;

/** A line is good if it has room, tiles ready to merge, few large ones, and one way downhill. */
export function appraiseLine(ranks: readonly number[]): number {
  const tiles = ranks.filter((rank) => rank > 0);
  const matches = tiles.filter((rank, at) => rank === tiles[at - 1] || rank === tiles[at + 1]);
  let rise = 0;
  let fall = 0;
  for (let index = 1; index < ranks.length; index++) {
    const change = zigzagPenalty(ranks[index] ?? 0) - zigzagPenalty(ranks[index - 1] ?? 0);
    if (change > 0) rise += change;
    else fall -= change;
  }
  return (
    GAP_BONUS * (ranks.length - tiles.length) +
    MATCH_BONUS * matches.length -
    Math.min(rise, fall) -
    tiles.reduce((sum, rank) => sum + clutterPenalty(rank), 0)
  );
}

/** What a board of this size would be worth with these tiles all merged, and none out of order. */
export function appraiseTidyBoard(size: number, tileSum: number): number {
  let value = GAP_BONUS * size * size;
  for (let rank = 1; 1 << rank <= tileSum; rank++)
    if (tileSum & (1 << rank)) value -= GAP_BONUS + clutterPenalty(rank);
  // A cell counts in its row and in its column.
  return 2 * value;
}
