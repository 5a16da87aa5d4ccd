import { nextInt, type Emit, type Random } from '@breakroom/engine';
import type { Card } from './deck';
import type { Difficulty } from './difficulties';
import { newFighter, otherSide, poisonDamageOf, type Fighter, type Side } from './fighter';
import type { CharmId, RivalId } from './ids';
import { MOVES, drawMove, type MoveId, type Outcome } from './moves';
import { applyOutcome, inHookOrder, outcomeOf } from './outcome';
import { RIVALS } from './rivals';
import type { BattleSetup } from './setup';

const HAND_SIZE = 3;

/** The place in the hand of the card that the player picks. */
export type CardPick = 0 | 1 | 2;

/** Between calls, a battle either has a winner or waits for a pick from its hand. */
export interface Battle {
  readonly random: Random;
  readonly setup: BattleSetup;
  readonly difficulty: Difficulty;
  readonly deck: readonly Card[];
  readonly player: Fighter;
  readonly cpu: Fighter;
  /** The damage that the player has taken, by its cause. */
  readonly damageFrom: Partial<Record<MoveId, number>>;
  actor: Side;
  /** Turns begun, both sides counted. */
  turn: number;
  cpuNext: MoveId;
  hand: readonly Card[];
  winner: Side | null;
}

/** What the player may see, as of one event. */
export interface BattleView {
  readonly difficulty: Difficulty;
  readonly rival: RivalId;
  readonly charms: readonly CharmId[];
  readonly player: Readonly<Fighter>;
  readonly cpu: Readonly<Fighter>;
  readonly turn: number;
  readonly turnLimit: number;
  readonly hasTell: boolean;
}

/** Each event carries what the screen shows once it lands, so a view can trail the rules. */
export type BattleEvent = { readonly view: BattleView } &
  /** A battle begins with one of these, and `side` goes first. */
  (
    | { readonly type: 'toss' | 'meet'; readonly side: Side }
    | { readonly type: 'recharge' | 'poison' | 'win' | 'out-of-turns'; readonly side: Side }
    | { readonly type: 'deal'; readonly side: 'player'; readonly hand: readonly Card[] }
    | { readonly type: 'move'; readonly side: Side; readonly card: Card; readonly outcome: Outcome }
  );

export function startBattle(random: Random, setup: BattleSetup, emit?: Emit<BattleEvent>): Battle {
  const { difficulty, deck, rival, charms, hasToss } = setup;
  const actor = hasToss && nextInt(random, 2) === 1 ? 'cpu' : 'player';
  const battle: Battle = {
    random,
    setup,
    difficulty,
    deck,
    player: { ...newFighter(setup.player), traits: inHookOrder(charms) },
    cpu: { ...newFighter(setup.cpu), traits: [rival], type: RIVALS[rival].type },
    damageFrom: {},
    actor,
    turn: 0,
    cpuNext: drawMove(RIVALS[rival].deck, random),
    hand: [],
    winner: null,
  };
  emit?.({ type: hasToss ? 'toss' : 'meet', side: actor, view: viewOf(battle) });
  playUntilPick(battle, emit);
  return battle;
}

/** Plays a card and everything that follows from it. False if the hand has no such card. */
export function playCard(battle: Battle, pick: CardPick, emit?: Emit<BattleEvent>): boolean {
  const card = battle.hand[pick];
  if (!card) return false;
  battle.hand = [];
  useMove(battle, card, emit);
  endTurn(battle, emit);
  playUntilPick(battle, emit);
  return true;
}

/** What one of the player's cards would do now. */
export function forecast({ player, cpu }: Pick<BattleView, Side>, card: Card): Outcome {
  return outcomeOf(card, player, cpu);
}

export function viewOf({ setup, player, cpu, turn, cpuNext }: Battle): BattleView {
  const { difficulty, rival, charms, turnLimit } = setup;
  const hasTell = !cpu.isRecharging && MOVES[cpuNext].hasTell === true;
  return {
    difficulty,
    rival,
    charms,
    player: { ...player },
    cpu: { ...cpu },
    turn,
    turnLimit,
    hasTell,
  };
}

function playUntilPick(battle: Battle, emit?: Emit<BattleEvent>): void {
  while (!battle.winner) {
    if (battle.turn === battle.setup.turnLimit) {
      battle.winner = 'cpu';
      emit?.({ type: 'out-of-turns', side: 'cpu', view: viewOf(battle) });
      return;
    }
    const actor = battle[battle.actor];
    battle.turn++;
    actor.isChained = actor.isShielded;
    actor.isShielded = false;

    if (actor.isRecharging) {
      actor.isRecharging = false;
      emit?.({ type: 'recharge', side: battle.actor, view: viewOf(battle) });
    } else if (battle.actor === 'cpu') {
      const move = battle.cpuNext;
      battle.cpuNext = drawMove(RIVALS[battle.setup.rival].deck, battle.random);
      useMove(battle, { move, level: 0 }, emit);
    } else {
      battle.hand = dealHand(battle);
      emit?.({ type: 'deal', side: 'player', hand: battle.hand, view: viewOf(battle) });
      return;
    }
    endTurn(battle, emit);
  }
}

function dealHand({ deck, random, setup }: Battle): Card[] {
  const moves = deck.map(({ move }) => move);
  const drawn: MoveId[] = [];
  while (drawn.length < HAND_SIZE) {
    const pool = setup.dealsRepeats ? moves : moves.filter((move) => !drawn.includes(move));
    drawn.push(drawMove(pool, random));
  }
  return drawn.flatMap((move) => deck.filter((card) => card.move === move));
}

function useMove(battle: Battle, card: Card, emit?: Emit<BattleEvent>): void {
  const user = battle[battle.actor];
  const foe = battle[otherSide(battle.actor)];

  let outcome = outcomeOf(card, user, foe);
  if (outcome.kind === 'gamble') {
    outcome = { kind: nextInt(battle.random, 10) < outcome.tenths ? 'shield' : 'failed' };
  }
  if (outcome.kind === 'damage') noteDamage(battle, foe, card.move, outcome.amount);
  applyOutcome(outcome, user, foe);
  if (MOVES[card.move].needsRecharge && !outcome.skipsRest) user.isRecharging = true;
  emit?.({ type: 'move', side: battle.actor, card, outcome, view: viewOf(battle) });
}

function noteDamage(
  { player, damageFrom }: Battle,
  hurt: Fighter,
  move: MoveId,
  amount: number,
): void {
  if (hurt === player) damageFrom[move] = (damageFrom[move] ?? 0) + amount;
}

function endTurn(battle: Battle, emit?: Emit<BattleEvent>): void {
  const side = battle.actor;
  const foeSide = otherSide(side);
  const actor = battle[side];

  if (battle[foeSide].hp === 0) {
    battle.winner = side;
  } else if (actor.isPoisoned && actor.hp > 0) {
    noteDamage(battle, actor, 'toxic', poisonDamageOf(actor));
    actor.hp = Math.max(0, actor.hp - poisonDamageOf(actor));
    emit?.({ type: 'poison', side, view: viewOf(battle) });
  }
  if (actor.hp === 0) battle.winner = foeSide;
  if (battle.winner) emit?.({ type: 'win', side: battle.winner, view: viewOf(battle) });
  battle.actor = foeSide;
}
