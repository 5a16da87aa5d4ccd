import { UNREADABLE, createRandom, type Emit } from '@breakroom/engine';
import { playCard, startBattle, type Battle, type BattleEvent, type CardPick } from './battle';
import { DIFFICULTIES, LOSS_REWARD, type Difficulty } from './difficulties';
import type { RivalId } from './ids';
import { decodePicks, encodePicks } from './picks';
import type { BattleRun, Progress } from './progress';
import { classicSetup } from './setup';
import { withStar } from './stars';

/** Version 1 may deal a card twice, and version 2 deals three different ones. */
const RULES_VERSION = 2;

/** Plays a run again. Undefined if it is of other rules, or holds a pick that cannot be played. */
export function battleOf(
  { rules, difficulty, rival, deck, seed, inputs }: BattleRun,
  emit?: Emit<BattleEvent>,
): Battle | undefined {
  if (rules < 1 || rules > RULES_VERSION) return undefined;
  const setup = { ...classicSetup(difficulty, deck, rival), dealsRepeats: rules === 1 };
  const battle = startBattle(createRandom(seed), setup, emit);
  for (const pick of decodePicks(inputs)) {
    if (pick === UNREADABLE || !playCard(battle, pick, emit)) return undefined;
  }
  return battle;
}

export function rewardOf({ winner, difficulty }: Battle): number {
  if (!winner) return 0;
  return winner === 'player' ? DIFFICULTIES[difficulty].reward : LOSS_REWARD;
}

/** Refused while another battle is unfinished. */
export function beginBattle(
  progress: Progress,
  difficulty: Difficulty,
  seed: string,
  rival: RivalId = 'wildcard',
): Progress | undefined {
  if (progress.battle && battleOf(progress.battle)?.winner === null) return undefined;
  const deck = progress.deck.map((move) => ({ move, level: progress.moves[move]?.level ?? 0 }));
  return {
    ...progress,
    battle: { rules: RULES_VERSION, difficulty, rival, deck, seed, inputs: '' },
  };
}

/** Only the pick that ends a battle pays, and none can follow it. */
export function pickCard(progress: Progress, pick: CardPick): Progress | undefined {
  if (!progress.battle) return undefined;
  const run = { ...progress.battle, inputs: progress.battle.inputs + encodePicks([pick]) };
  const battle = battleOf(run);
  if (!battle) return undefined;
  const paid = { ...progress, coins: progress.coins + rewardOf(battle), battle: run };
  return battle.winner === 'player' ? withStar(paid, battle.setup.rival, run.difficulty) : paid;
}

/** Forfeits a battle that is unfinished, which pays nothing. */
export function leaveBattle(progress: Progress): Progress {
  return { ...progress, battle: undefined };
}
