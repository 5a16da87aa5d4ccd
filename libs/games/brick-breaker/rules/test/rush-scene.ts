import { numberedSeed } from '@breakroom/testing';
import { gainPerk } from '../src/rush/perks';
import { brickRushRules } from '../src/rush/rules';
import type { Cell, Item, PerkId, RushBall, RushEvent, RushState } from '../src/rush/state';
import type { BrickType } from '../src/state';
import { tickInput } from '../src/tick-input';

export const ball = (x: number, y: number, dx = 0, dy = -7): RushBall => ({
  ...{ x, y, dx, dy },
  ...{ hasHit: false, isOffWall: false, heldTicks: 0 },
});

/** Cell 43 is in the sixth row and the fourth column: x from 180 to 240, and y from 230 to 260. */
export const under43 = () => ball(210, 272);
export const overPaddle = (offset = 0) => ball(240 + offset, 668, 0, 7);

interface Scene extends Partial<Omit<RushState, 'bricks'>> {
  bricks?: Record<number, BrickType | Cell>;
}

/** A first wave in flight, with only these bricks, which does not end for the lack of others. */
export function scene({ bricks = {}, perks = [], ...fields }: Scene = {}): RushState {
  const state = brickRushRules.start(numberedSeed(1));
  for (const perk of perks as PerkId[]) gainPerk(state, perk);
  const cells = Array.from({ length: 80 }, (_, index) => {
    const cell = bricks[index];
    return cell
      ? { ...(typeof cell === 'string' ? { type: cell } : cell), isCracked: false }
      : null;
  });
  // This ball crosses the field for ever.
  const balls = [ball(100, 500, 7, 0)];
  return { ...state, phase: 'flight', bricks: cells, bricksToGo: 99, balls, ...fields };
}

export function run(state: RushState, ticks: number, paddleX = state.paddleX) {
  const events: RushEvent[] = [];
  for (let tick = 0; tick < ticks; tick++)
    brickRushRules.step(state, tickInput(paddleX), (event) => events.push(event));
  return events;
}

/** Takes one tick. */
export function catchItem(state: RushState, ...kinds: Item[]) {
  state.drops = kinds.map((kind) => ({ kind, x: state.paddleX, y: 670, waitTicks: 0 }));
  return run(state, 1);
}

export const standing = ({ bricks }: RushState) =>
  bricks.flatMap((brick, index) => (brick ? index : []));
