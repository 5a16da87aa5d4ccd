import type { Judgement } from '@breakroom/2048/hint';

/** A move that gives away no more health than this came close. */
const CLOSE_COST = 0.01;
const COSTLIEST_COUNT = 3;

export type Grade = 'best' | 'close' | 'costly';

export interface CostlyMove extends Judgement {
  /** How many moves came before it. */
  readonly position: number;
}

export interface Summary {
  readonly counts: Readonly<Record<Grade, number>>;
  /** The percentage that matched or came close. Rounded down, so that 100 means every move. */
  readonly accuracy: number;
  /** The worst first. */
  readonly costliest: readonly CostlyMove[];
}

export const percentOf = (share: number): number => Math.round(100 * share);

export function gradeOf({ played, best, cost }: Judgement): Grade {
  if (played === best) return 'best';
  return cost <= CLOSE_COST ? 'close' : 'costly';
}

/** Needs at least one judgement. */
export function summarise(judgements: readonly Judgement[]): Summary {
  const counts = { best: 0, close: 0, costly: 0 };
  for (const judgement of judgements) counts[gradeOf(judgement)]++;
  return {
    counts,
    accuracy: Math.floor((100 * (counts.best + counts.close)) / judgements.length),
    costliest: judgements
      .map((judgement, position) => ({ ...judgement, position }))
      .filter((move) => gradeOf(move) === 'costly')
      .sort((a, b) => b.cost - a.cost)
      .slice(0, COSTLIEST_COUNT),
  };
}

/** What the move played left of the board's health. */
export const healthAfter = ({ health, cost }: Judgement): number => health - cost;
