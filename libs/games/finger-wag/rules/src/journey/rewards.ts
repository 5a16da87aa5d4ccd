import { shuffled, type Random } from '@breakroom/engine';
import { CHARMS } from '../charms';
import { LOCKED_MOVE, type Card } from '../deck';
import { CHARM_IDS, type CharmId } from '../ids';
import { MAX_LEVEL, MOVES, MOVE_IDS, type MoveId } from '../moves';

const LEVELS_GAINED = 2;

/** What a player carries through a journey. */
export interface Kit {
  readonly deck: readonly Card[];
  readonly charms: readonly CharmId[];
}

export type Reward =
  | { readonly kind: 'swap' | 'levels'; readonly before: Card; readonly after: Card }
  | { readonly kind: 'charm'; readonly charm: CharmId };

/**
 * One reward of each kind. Each is the first in a shuffled list that suits the kit, so two players
 * of one seed get much the same offers.
 */
export function offerRewards(kit: Kit, random: Random): Reward[] {
  const [incoming, outgoing, raised] = [
    shuffled(MOVE_IDS, random),
    shuffled(MOVE_IDS, random),
    shuffled(MOVE_IDS, random),
  ];
  const charms = shuffled(CHARM_IDS, random)
    .filter((id) => !kit.charms.includes(id) && suits(id, kit))
    .map((charm): Reward => ({ kind: 'charm', charm }));
  const firsts = [swapsOf(kit, incoming, outgoing)[0], raisesOf(kit, raised)[0]];
  // Another charm stands in for a kind that has nothing to give.
  return [...firsts.filter((reward) => reward !== undefined), ...charms].slice(0, 3);
}

export function withReward({ deck, charms }: Kit, reward: Reward): Kit {
  if (reward.kind === 'charm') return { deck, charms: [...charms, reward.charm] };
  return {
    deck: deck.map((card) => (card.move === reward.before.move ? reward.after : card)),
    charms,
  };
}

function suits(charm: CharmId, { deck }: Kit): boolean {
  const { needs } = CHARMS[charm];
  return !needs || deck.some(({ move }) => move === needs);
}

function inOrder({ deck }: Kit, order: readonly MoveId[]): Card[] {
  return order.flatMap((id) => deck.filter(({ move }) => move === id));
}

/** A swap takes away no attack, no level, and no move that a charm needs. */
function swapsOf(kit: Kit, incoming: readonly MoveId[], outgoing: readonly MoveId[]): Reward[] {
  const move = incoming.find((id) => kit.deck.every((card) => card.move !== id));
  const needed = [LOCKED_MOVE, ...kit.charms.map((id) => CHARMS[id].needs)];
  return inOrder(kit, outgoing)
    .filter((card) => !MOVES[card.move].isAttack && !needed.includes(card.move))
    .flatMap((before) => (move ? [{ kind: 'swap', before, after: { move, level: 0 } }] : []));
}

function raisesOf(kit: Kit, order: readonly MoveId[]): Reward[] {
  return inOrder(kit, order)
    .filter(({ move, level }) => MOVES[move].isAttack && level + LEVELS_GAINED <= MAX_LEVEL)
    .map((before) => ({
      kind: 'levels',
      before,
      after: { ...before, level: before.level + LEVELS_GAINED },
    }));
}
