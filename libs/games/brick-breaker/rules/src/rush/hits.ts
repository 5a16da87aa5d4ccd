import type { Emit } from '@breakroom/engine';
import { NO_BRICK } from '../collisions';
import { cellCentre } from '../field';
import { RUSH_FIELD } from './field';
import { awardBrick } from './scoring';
import type { RushBall, RushEvent, RushState } from './state';

const { columns, rows } = RUSH_FIELD.grid;

/** A hit on a brick, by a ball or else a laser, with all that it sets off. */
export function hitBrick(
  state: RushState,
  index: number,
  ball?: RushBall,
  emit?: Emit<RushEvent>,
): void {
  const { drills, hitsPerSpark } = state.traits;
  const isBomb = !!ball && state.bombs > 0;
  const isDrilled = ball?.hasHit === false && drills && needsTwoHits(state, index);
  if (isDrilled) emit?.({ type: 'perk', perk: 'drill', index });
  if (isBomb) state.bombs--;

  damage(state, index, { ball, isCrushing: isBomb || isDrilled, explodes: isBomb }, emit);
  state.hits++;
  if (hitsPerSpark > 0 && state.hits % hitsPerSpark === 0) spark(state, index, ball, emit);
}

interface Blow {
  readonly ball?: RushBall;
  /** Breaks a hard brick at once. */
  readonly isCrushing: boolean;
  readonly explodes?: boolean;
}

/** Every hit adds to the combo, and only one that destroys its brick scores. */
function damage(state: RushState, index: number, blow: Blow, emit?: Emit<RushEvent>): void {
  const brick = state.bricks[index];
  if (!brick) return;
  const { type, item } = brick;
  state.combo++;
  if (needsTwoHits(state, index) && !blow.isCrushing) {
    brick.isCracked = true;
    emit?.({ type: 'brick', index, brick: type, points: 0 });
    return;
  }

  state.bricks[index] = null;
  state.bricksToGo--;
  const points = awardBrick(state, { type, index }, blow.ball, emit);
  emit?.({ type: 'brick', index, brick: type, points });
  if (item) state.drops.push({ ...cellCentre(RUSH_FIELD, index), kind: item, waitTicks: 0 });

  const isNova = type === 'special' && state.traits.starsExplode;
  if (isNova) emit?.({ type: 'perk', perk: 'nova', index });
  if (isNova || blow.explodes) explode(state, index, blow.ball, emit);
}

function needsTwoHits({ bricks }: RushState, index: number): boolean {
  const brick = bricks[index];
  return brick?.type === 'hard' && !brick.isCracked;
}

/** Breaks the eight bricks around a cell, in row order. One that holds a bomb only drops it. */
function explode(state: RushState, index: number, ball?: RushBall, emit?: Emit<RushEvent>): void {
  emit?.({ type: 'blast', index });
  const [row, column] = [Math.floor(index / columns), index % columns];
  for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++)
      damage(state, y * columns + x, { ball, isCrushing: true }, emit);
  }
}

/** Breaks the nearest other brick. On a tie it is the first in row order. */
function spark(state: RushState, from: number, ball?: RushBall, emit?: Emit<RushEvent>): void {
  const origin = cellCentre(RUSH_FIELD, from);
  let to = NO_BRICK;
  let nearestDistance = Infinity;
  for (const [index, brick] of state.bricks.entries()) {
    if (!brick || index === from) continue;
    const { x, y } = cellCentre(RUSH_FIELD, index);
    const distance = (x - origin.x) * (x - origin.x) + (y - origin.y) * (y - origin.y);
    if (distance < nearestDistance) [to, nearestDistance] = [index, distance];
  }
  if (to === NO_BRICK) return;
  emit?.({ type: 'spark', from, to });
  damage(state, to, { ball, isCrushing: true }, emit);
}
