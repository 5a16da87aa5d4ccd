import { createRandom, type Emit, type Rules } from '@breakroom/engine';
import { playCard, startBattle, type Battle, type BattleEvent, type CardPick } from '../battle';
import { CROWN_HP_COST } from '../charms';
import { PLAYER } from '../difficulties';
import { decodePicks, encodePicks } from '../picks';
import { offerRewards, withReward, type Kit, type Reward } from './rewards';
import { BATTLE_COUNT, lendDeck, planRoute, type Challenger, type Stop } from './route';
import { JOURNEY_TURN_LIMIT, resultOf, scoreOf, type BattleResult } from './scoring';

/** What the next pick chooses. */
export type JourneyPhase =
  | { readonly kind: 'rival'; readonly challengers: readonly Challenger[] }
  | { readonly kind: 'battle'; readonly challenger: Challenger; readonly battle: Battle }
  | { readonly kind: 'reward'; readonly rewards: readonly Reward[] }
  | { readonly kind: 'over' };

export interface JourneyState {
  readonly route: readonly Stop[];
  kit: Kit;
  results: readonly BattleResult[];
  phase: JourneyPhase;
}

export const journeyRules: Rules<JourneyState, CardPick, BattleEvent> = {
  id: 'finger-wag-journey',
  version: 1,
  // A rival, a card on every turn, and a reward after each battle but the last.
  inputLimit: BATTLE_COUNT * (JOURNEY_TURN_LIMIT / 2 + 2) - 1,

  start(seed) {
    const random = createRandom(seed);
    const kit = { deck: lendDeck(random), charms: [] };
    const route = planRoute(random);
    return { route, kit, results: [], phase: arriveAt(route[0]) };
  },

  step(state, pick, emit) {
    const stop = state.route[state.results.length];
    const next = stop && phaseAfter(state, stop, pick, emit);
    if (next) state.phase = next;
    return next !== undefined;
  },

  score: ({ results }) => scoreOf(results),
  isOver: ({ phase }) => phase.kind === 'over',
  encode: encodePicks,
  decode: decodePicks,
  explain: (fault) =>
    fault === 'illegal' ? 'That choice was not on offer: a rival is 0 or 1.' : undefined,
};

function arriveAt(stop: Stop | undefined): JourneyPhase {
  return stop ? { kind: 'rival', challengers: stop.challengers } : { kind: 'over' };
}

/** Undefined if the pick is not on offer. */
function phaseAfter(
  state: JourneyState,
  stop: Stop,
  pick: CardPick,
  emit?: Emit<BattleEvent>,
): JourneyPhase | undefined {
  const { phase } = state;
  switch (phase.kind) {
    case 'rival': {
      const challenger = phase.challengers[pick];
      return challenger && fight(challenger, state.kit, stop, emit);
    }
    case 'battle':
      playCard(phase.battle, pick, emit);
      if (!phase.battle.winner) return phase;
      state.results = [...state.results, resultOf(phase.battle, phase.challenger)];
      if (state.results.length === BATTLE_COUNT) return { kind: 'over' };
      return { kind: 'reward', rewards: offerRewards(state.kit, stop.rewardRandom) };
    case 'reward': {
      const reward = phase.rewards[pick];
      if (reward) state.kit = withReward(state.kit, reward);
      return reward && arriveAt(stop);
    }
    case 'over':
      return undefined;
  }
}

function fight(
  challenger: Challenger,
  kit: Kit,
  { battleRandom }: Stop,
  emit?: Emit<BattleEvent>,
): JourneyPhase {
  const setup = {
    ...kit,
    difficulty: challenger.difficulty,
    rival: challenger.rival,
    player: { ...PLAYER, hp: PLAYER.hp - (kit.charms.includes('crown') ? CROWN_HP_COST : 0) },
    cpu: challenger,
    turnLimit: JOURNEY_TURN_LIMIT,
    hasToss: false,
    dealsRepeats: false,
  };
  return { kind: 'battle', challenger, battle: startBattle(battleRandom, setup, emit) };
}
