import type { BrickState } from '@breakroom/brick-breaker/rules/core';

export type Hud = Pick<BrickState, 'phase' | 'score' | 'lives' | 'stage' | 'combo'>;

export function hudOf({ phase, score, lives, stage, combo }: BrickState): Hud {
  return { phase, score, lives, stage, combo };
}
