import {
  MOVES,
  forecast,
  journeyRules,
  type Battle,
  type Card,
  type CardPick,
  type JourneyState,
  type Reward,
} from '@breakroom/finger-wag/rules';
import { numberedSeed } from './vectors';

export type JourneyPlayer = (state: JourneyState) => CardPick;

function bestOf<Option>(options: readonly Option[], worth: (option: Option) => number) {
  const worths = options.map(worth);
  return worths.indexOf(Math.max(...worths)) as CardPick;
}

/** What a card is worth to sensible play, which knows the tell and no more of the rival's next move. */
function worthOf(battle: Battle, card: Card) {
  const { player, cpu, cpuNext } = battle;
  const outcome = forecast(battle, card);
  const isBeam = card.move === 'hyper-beam';
  if (card.move === 'protect')
    return player.isChained ? 1 : !cpu.isRecharging && MOVES[cpuNext].hasTell ? 150 : 10;
  if (outcome.kind === 'damage')
    return (outcome.amount >= cpu.hp ? 1000 : outcome.amount) - (isBeam ? 50 : 0);
  if (outcome.kind === 'heal') return outcome.amount;
  if (outcome.kind === 'refresh') return outcome.cures ? 70 : outcome.amount;
  if (outcome.kind === 'leer') return cpu.hp / 10;
  if (outcome.kind === 'poison') return cpu.hp / 3.5;
  return isBeam ? -1 : 0;
}

export function sensibleCard(battle: Battle) {
  return bestOf(battle.hand, (card) => worthOf(battle, card));
}

function rewardWorth(reward: Reward) {
  if (reward.kind === 'swap') return MOVES[reward.after.move].isAttack ? 3 : 0;
  return reward.kind === 'charm' ? 2 : 1;
}

/** The bolder rival in the first three battles; a new attack, and otherwise the charm. */
export const sensiblePick: JourneyPlayer = ({ phase, results }) => {
  if (phase.kind === 'battle') return sensibleCard(phase.battle);
  if (phase.kind === 'reward') return bestOf(phase.rewards, rewardWorth);
  return results.length < 3 ? 1 : 0;
};

export function playJourney(
  seed: number | string,
  {
    player = sensiblePick,
    until,
  }: { player?: JourneyPlayer; until?: (state: JourneyState) => boolean } = {},
) {
  const text = typeof seed === 'string' ? seed : numberedSeed(seed);
  const state = journeyRules.start(text);
  let inputs = '';
  while (!journeyRules.isOver(state) && !until?.(state)) {
    const pick = player(state);
    if (!journeyRules.step(state, pick)) throw new Error(`${pick} was not on offer.`);
    inputs += pick;
  }
  return { state, run: { rules: 1, seed: text, inputs, score: journeyRules.score(state) } };
}
