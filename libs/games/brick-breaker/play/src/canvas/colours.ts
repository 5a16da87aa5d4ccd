export const COLOURS = {
  field: '#0b1020',
  gridLine: '#141c33',
  paddle: '#3b82f6',
  /** Nothing else of any size is white, so that the ball is the easiest thing to see. */
  ball: '#ffffff',
  danger: '#ef4444',
} as const;

/** The trail, the points and the walls heat up with the multiplier. */
export function heatOf(multiplier: number): string {
  if (multiplier >= 4) return '#67e8f9';
  if (multiplier >= 3) return '#fb923c';
  if (multiplier >= 2) return '#f472b6';
  return multiplier > 1 ? '#fde047' : '#bfdbfe';
}
