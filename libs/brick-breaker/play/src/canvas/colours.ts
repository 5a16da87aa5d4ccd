import type { BrickType } from '@breakroom/brick-breaker/rules';

export const COLOURS = {
  field: '#0b1020',
  gridLine: '#141c33',
  paddle: '#3b82f6',
  ball: '#ffffff',
  danger: '#ef4444',
} as const;

export const BRICK_COLOURS: Readonly<Record<BrickType, string>> = {
  normal: '#22c55e',
  hard: '#f59e0b',
  special: '#ef4444',
};

/** The trail and the points heat up with the multiplier. */
export function heatOf(multiplier: number): string {
  if (multiplier >= 2) return '#f472b6';
  return multiplier > 1 ? '#fde047' : '#bfdbfe';
}
