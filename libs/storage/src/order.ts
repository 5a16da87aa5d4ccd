import type { Position } from './store';

/** A board's order: higher score, then earlier date, then id. */
export function compareOnBoard(a: Position, b: Position): number {
  return b.score - a.score || compareText(a.date, b.date) || compareText(a.id, b.id);
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
