import { MOVES, type BattleEvent } from '@breakroom/finger-wag/rules';
import type { Cue } from '@breakroom/sound';
import { WAG_SECONDS } from '../effects/wag-time';
import type { SoundName } from './kit';

const HEAVY_DAMAGE = 70;
/** The tell is heard just after what came with it. */
const TELL_DELAY = 0.15;

type Move = Extract<BattleEvent, { type: 'move' }>;

/** The finger wags for the player's deal, and before the CPU's move. */
export function cueOfWag({ type, side }: BattleEvent): Cue<SoundName> | undefined {
  return type === 'deal' || (type === 'move' && side === 'cpu') ? { sound: 'wag' } : undefined;
}

/** A heavy move is heard to build up, at `pace` times the normal speed. */
export function cueOfCharge(event: BattleEvent, pace: number): Cue<SoundName> | undefined {
  if (event.type !== 'move' || !MOVES[event.card.move].hasTell) return undefined;
  return { sound: 'charge', delay: event.side === 'cpu' ? WAG_SECONDS / pace : 0 };
}

export function cueOfImpact(event: BattleEvent): Cue<SoundName> | undefined {
  switch (event.type) {
    case 'move':
      return cueOfMove(event);
    case 'deal':
      return event.view.hasTell ? { sound: 'tell', delay: TELL_DELAY } : undefined;
    case 'recharge':
      return { sound: 'rest' };
    case 'win':
    case 'out-of-turns':
      return { sound: event.side === 'player' ? 'victory' : 'defeat' };
    case 'toss':
    case 'meet':
    case 'poison':
      return { sound: event.type };
  }
}

function cueOfMove({ card, outcome }: Move): Cue<SoundName> {
  if (outcome.kind === 'blocked') return { sound: 'block' };
  if (outcome.kind === 'failed' || outcome.kind === 'immune') return { sound: 'fizzle' };
  const isHeavy = outcome.kind === 'damage' && outcome.amount >= HEAVY_DAMAGE;
  return { sound: card.move, vibration: isHeavy ? [50] : undefined };
}

/** The cards of one purchase climb as they turn over. */
export function cueOfPrize(isRare: boolean, index: number): Cue<SoundName> {
  return isRare ? { sound: 'rare-card' } : { sound: 'common-card', step: index };
}
