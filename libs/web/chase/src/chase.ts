import type { Rivals } from '@breakroom/contract';

const FEW_RIVALS = 10;

/** A score to pass. With no name it is the player's own best. */
export interface Target {
  readonly score: number;
  readonly name?: string;
}

export type Moment =
  { readonly kind: 'rival'; readonly name: string } | { readonly kind: 'best' | 'first' };

/** The scores that a game has yet to pass, from the rivals that the server has sent so far. */
export class Chase {
  /** Lowest first. */
  private readonly targets: readonly Target[];
  /** The highest score up to which every rival is known. */
  private readonly knownUpTo: number;

  /** `ownBest` is the player's best before this game, or 0. */
  constructor(
    private readonly rivals: Rivals,
    private readonly ownBest: number,
  ) {
    const { entries, leader } = rivals;
    const [highest] = entries;
    this.knownUpTo = highest && highest.id !== leader?.id ? highest.score : Infinity;
    const own = ownBest > 0 && ownBest <= this.knownUpTo ? [{ score: ownBest }] : [];
    this.targets = [...entries.toReversed(), ...own].sort((a, b) => a.score - b.score);
  }

  /** A tie goes to whoever got there first, so an equal score is still ahead. */
  nextAbove(score: number): Target | undefined {
    return this.targets.find((target) => target.score >= score);
  }

  isLeading(score: number): boolean {
    const { leader } = this.rivals;
    return leader !== null && score > Math.max(leader.score, this.ownBest);
  }

  /** Whether the server knows of more rivals, and few of these are left. */
  isRunningOut(score: number): boolean {
    return this.knownUpTo < Infinity && (this.targets.at(-FEW_RIVALS)?.score ?? 0) < score;
  }

  /** The best thing that happened as the score rose. */
  momentBetween(before: number, after: number): Moment | undefined {
    if (this.isLeading(after) && !this.isLeading(before)) return { kind: 'first' };
    const isPassed = (score: number): boolean => score > 0 && before <= score && score < after;
    if (isPassed(this.ownBest)) return { kind: 'best' };
    const name = this.targets.findLast(({ score }) => isPassed(score))?.name;
    return name === undefined ? undefined : { kind: 'rival', name };
  }
}
