import type { Emit } from '@breakroom/engine';
import { cellCentre } from '../field';
import { RUSH_FIELD } from './field';
import { paddleWidthOf, useItem } from './items';
import { PERKS } from './perks';
import { POINTS_PER_GOLD, award } from './scoring';
import type { Drop, RushEvent, RushState } from './state';

const ITEM_SPEED = 4;
const GOLD_SPEED = 8;
/** Half of a drop's size, as the paddle meets it. */
const REACH = 16;
const FIRST_GOLD_WAIT = 40;
const TICKS_BETWEEN_GOLD = 24;

const { paddle } = RUSH_FIELD;

export function moveDrops(state: RushState, emit?: Emit<RushEvent>): void {
  if (state.drops.length === 0) return;
  state.drops = state.drops.filter((drop) => {
    fall(state, drop);
    if (isCaught(state, drop)) collect(state, drop, emit);
    else if (drop.y - REACH < RUSH_FIELD.height) return true;
    else state.goldStreak = 0;
    return false;
  });
}

function fall({ paddleX, traits: { pull } }: RushState, drop: Drop): void {
  if (drop.waitTicks > 0) {
    drop.waitTicks--;
    return;
  }
  drop.y += drop.kind === 'gold' ? GOLD_SPEED : ITEM_SPEED;
  if (drop.y < paddle.top) drop.x += Math.max(-pull, Math.min(pull, paddleX - drop.x));
}

function isCaught(state: RushState, { x, y }: Drop): boolean {
  const isLevel = y + REACH >= paddle.top && y - REACH < paddle.top + paddle.height;
  return isLevel && Math.abs(x - state.paddleX) < paddleWidthOf(state) / 2 + REACH;
}

function collect(state: RushState, { kind }: Drop, emit?: Emit<RushEvent>): void {
  const { goldFactor } = state.traits;
  if (kind === 'gold') {
    const points = award(state, 'gold', ++state.goldStreak * POINTS_PER_GOLD * goldFactor);
    emit?.({ type: 'gold', points });
    if (goldFactor > 1) emit?.({ type: 'perk', perk: 'midas' });
  } else {
    useItem(state, kind);
    emit?.({ type: 'item', item: kind });
    for (const perk of state.perks) {
      if (PERKS[perk].onItem?.(state, kind)) emit?.({ type: 'perk', perk });
    }
  }
}

/** The bricks that are left fall from the lowest up, and reach the paddle evenly spaced. */
export function turnGold(state: RushState): void {
  const places = state.bricks.flatMap((brick, index) =>
    brick ? cellCentre(RUSH_FIELD, index) : [],
  );
  const lowest = places.at(-1)?.y ?? 0;
  state.drops = places.toReversed().map(({ x, y }, turn) => ({
    x,
    y,
    kind: 'gold',
    waitTicks: Math.round(FIRST_GOLD_WAIT + turn * TICKS_BETWEEN_GOLD - (lowest - y) / GOLD_SPEED),
  }));
  state.bricks.fill(null);
  state.goldStreak = 0;
}
