import { nextInt, type Emit, type Random } from '@breakroom/engine';
import type { Card } from './deck';
import { DIFFICULTIES, PLAYER, type Difficulty } from './difficulties';
import { POISON_DAMAGE, newFighter, otherSide, type Fighter, type Side } from './fighter';
import { MOVES, MOVE_IDS, drawMove, type MoveId, type Outcome } from './moves';

/** Goes up with any change that alters an outcome. */
export const RULES_VERSION = 1;
export const TURN_LIMIT = 100;
const HAND_SIZE = 3;

/** The place in the hand of the card that the player picks. */
export type CardPick = 0 | 1 | 2;

/** Between calls, a battle either has a winner or waits for a pick from its hand. */
export interface Battle {
  readonly random: Random;
  readonly difficulty: Difficulty;
  readonly deck: readonly Card[];
  readonly player: Fighter;
  readonly cpu: Fighter;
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
  readonly player: Readonly<Fighter>;
  readonly cpu: Readonly<Fighter>;
  readonly turn: number;
  readonly hasTell: boolean;
}

export type BattleEvent = { readonly view: BattleView } & (
  | { readonly type: 'toss' | 'recharge' | 'poison' | 'win' | 'out-of-turns'; readonly side: Side }
  | { readonly type: 'deal'; readonly side: 'player'; readonly hand: readonly Card[] }
  | { readonly type: 'move'; readonly side: Side; readonly card: Card; readonly outcome: Outcome }
);

export function startBattle(
  random: Random,
  difficulty: Difficulty,
  deck: readonly Card[],
  emit?: Emit<BattleEvent>,
): Battle {
  const actor = nextInt(random, 2) === 0 ? 'player' : 'cpu';
  const battle: Battle = {
    random,
    difficulty,
    deck,
    player: newFighter(PLAYER),
    cpu: newFighter(DIFFICULTIES[difficulty]),
    actor,
    turn: 0,
    cpuNext: drawMove(MOVE_IDS, random),
    hand: [],
    winner: null,
  };
  emit?.({ type: 'toss', side: actor, view: viewOf(battle) });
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
export function forecast({ player, cpu }: Pick<BattleView, Side>, { move, level }: Card): Outcome {
  return MOVES[move].outcome({ user: player, foe: cpu, level });
}

export function viewOf({ difficulty, player, cpu, turn, cpuNext }: Battle): BattleView {
  const hasTell = !cpu.isRecharging && MOVES[cpuNext].hasTell === true;
  return { difficulty, player: { ...player }, cpu: { ...cpu }, turn, hasTell };
}

function playUntilPick(battle: Battle, emit?: Emit<BattleEvent>): void {
  while (!battle.winner) {
    if (battle.turn === TURN_LIMIT) {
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
      battle.cpuNext = drawMove(MOVE_IDS, battle.random);
      useMove(battle, { move, level: 0 }, emit);
    } else {
      battle.hand = dealHand(battle);
      emit?.({ type: 'deal', side: 'player', hand: battle.hand, view: viewOf(battle) });
      return;
    }
    endTurn(battle, emit);
  }
}

function dealHand({ deck, random }: Battle): Card[] {
  const pool = deck.map(({ move }) => move);
  const drawn = Array.from({ length: HAND_SIZE }, () => drawMove(pool, random));
  return drawn.flatMap((move) => deck.filter((card) => card.move === move));
}

function useMove(battle: Battle, card: Card, emit?: Emit<BattleEvent>): void {
  const user = battle[battle.actor];
  const foe = battle[otherSide(battle.actor)];
  const move = MOVES[card.move];

  let outcome = move.outcome({ user, foe, level: card.level });
  if (outcome.kind === 'gamble') {
    outcome = { kind: nextInt(battle.random, 10) < outcome.tenths ? 'shield' : 'failed' };
  }
  apply(outcome, user, foe);
  if (move.needsRecharge) user.isRecharging = true;
  emit?.({ type: 'move', side: battle.actor, card, outcome, view: viewOf(battle) });
}

function apply(outcome: Outcome, user: Fighter, foe: Fighter): void {
  if (outcome.kind === 'damage') foe.hp = Math.max(0, foe.hp - outcome.amount);
  if (outcome.kind === 'heal' || outcome.kind === 'refresh') user.hp += outcome.amount;
  if (outcome.kind === 'refresh') user.isPoisoned = false;
  if (outcome.kind === 'leer') foe.leerStacks++;
  if (outcome.kind === 'poison') foe.isPoisoned = true;
  if (outcome.kind === 'shield') user.isShielded = true;
}

function endTurn(battle: Battle, emit?: Emit<BattleEvent>): void {
  const side = battle.actor;
  const foeSide = otherSide(side);
  const actor = battle[side];

  if (battle[foeSide].hp === 0) {
    battle.winner = side;
  } else if (actor.isPoisoned) {
    actor.hp = Math.max(0, actor.hp - POISON_DAMAGE);
    emit?.({ type: 'poison', side, view: viewOf(battle) });
    if (actor.hp === 0) battle.winner = foeSide;
  }
  if (battle.winner) emit?.({ type: 'win', side: battle.winner, view: viewOf(battle) });
  battle.actor = foeSide;
}
