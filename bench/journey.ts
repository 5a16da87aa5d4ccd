import { createRandom, forkRandom, nextInt } from '@breakroom/engine';
import {
  MOVES,
  forecast,
  journeyRules,
  type Battle,
  type Card,
  type CardPick,
  type JourneyState,
} from '@breakroom/finger-wag/rules';
import { numberedSeed, playJourney, sensiblePick, type JourneyPlayer } from '@breakroom/testing';
import { figure, median, percentile, report } from './measure';

const SEEDS = Array.from({ length: 20_000 }, (_, seed) => seed);
const JUDGED_SEEDS = 100;
const ROLLOUTS = 60;

const luck = createRandom(numberedSeed(1));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const percentOf = (flags: boolean[]) => 100 * mean(flags.map(Number));
const scoresOf = (player: JourneyPlayer) =>
  SEEDS.map((seed) => playJourney(seed, { player }).run.score);

const randomPick: JourneyPlayer = ({ phase }) =>
  nextInt(luck, phase.kind === 'rival' ? 2 : 3) as CardPick;

/** Passes over a winning card for a full heal, when no tell and no poison make that unsafe. */
const stallingPick: JourneyPlayer = (state) => {
  if (state.phase.kind !== 'battle') return sensiblePick(state);
  const { battle } = state.phase;
  const healAt = battle.hand.findIndex((card) => {
    const outcome = forecast(battle, card);
    return outcome.kind !== 'damage' && 'amount' in outcome && outcome.amount >= 60;
  });
  const canWin = battle.hand.some((card) => {
    const outcome = forecast(battle, card);
    return outcome.kind === 'damage' && outcome.amount >= battle.cpu.hp;
  });
  const isSafe = !MOVES[battle.cpuNext].hasTell && !battle.player.isPoisoned && battle.turn < 30;
  return canWin && isSafe && healAt >= 0 ? (healAt as CardPick) : sensiblePick(state);
};

function changesSomething(battle: Battle, card: Card) {
  const outcome = forecast(battle, card);
  if (outcome.kind === 'refresh') return outcome.cures || outcome.amount > 0;
  if (outcome.kind === 'gamble') return outcome.tenths > 0;
  return 'amount' in outcome
    ? outcome.amount > 0
    : ['leer', 'poison', 'shield'].includes(outcome.kind);
}

/** The mean final score after a pick, with the luck of all that follows drawn afresh. */
function valueOf(state: JourneyState, pick: CardPick) {
  const scores = Array.from({ length: ROLLOUTS }, (_, rollout) => {
    const random = createRandom(numberedSeed(rollout));
    const route = state.route.map((stop) => ({
      ...stop,
      battleRandom: forkRandom(random),
      rewardRandom: forkRandom(random),
    }));
    const future = { ...state, route };
    journeyRules.step(future, pick);
    while (!journeyRules.isOver(future)) journeyRules.step(future, sensiblePick(future));
    return journeyRules.score(future);
  });
  return mean(scores);
}

function reportChoices() {
  const best = { rival: [] as string[], reward: [] as string[] };
  const player: JourneyPlayer = (state) => {
    const { phase } = state;
    if (phase.kind === 'rival' || phase.kind === 'reward') {
      const names =
        phase.kind === 'rival' ? ['calm', 'bold'] : phase.rewards.map(({ kind }) => kind);
      const values = names.map((_, pick) => valueOf(state, pick as CardPick));
      best[phase.kind].push(names[values.indexOf(Math.max(...values))]!);
    }
    return sensiblePick(state);
  };
  for (const seed of SEEDS.slice(0, JUDGED_SEEDS)) playJourney(seed, { player });

  for (const [choice, names] of Object.entries(best)) {
    const shares = [...new Set(names)]
      .sort()
      .map((name) => [name, percentOf(names.map((other) => other === name))] as const);
    report(
      `The ${choice} that is worth most`,
      shares.map(([name, share]) => `${name} ${figure(share)}%`).join(', '),
      'None over 70%',
      shares.every(([, share]) => share <= 70),
    );
  }
}

function reportBetween(name: string, value: number, unit: string, low: number, high: number) {
  const target =
    low === 0
      ? `${high}${unit} or less`
      : high === 100
        ? `${low}${unit}`
        : `${low} to ${high}${unit}`;
  report(name, `${Number(value.toPrecision(3))}${unit}`, target, value >= low && value <= high);
}

export function benchJourney() {
  const hasChoice: boolean[] = [];
  const player: JourneyPlayer = (state) => {
    if (state.phase.kind === 'battle') {
      const { battle } = state.phase;
      hasChoice.push(battle.hand.filter((card) => changesSomething(battle, card)).length >= 2);
    }
    return sensiblePick(state);
  };
  const games = SEEDS.map((seed) => playJourney(seed, { player }));
  const scores = games.map(({ run }) => run.score);
  const spread = percentile(scores, 0.9) / percentile(scores, 0.1);
  const sweeps = games.map(({ state }) => state.results.every(({ isWon }) => isWon));
  const stallGain = mean(scoresOf(stallingPick)) - mean(scores);

  report('A sensible journey, median score', figure(median(scores)));
  reportBetween('Its 90th percentile over its 10th', spread, '×', 0, 1.7);
  const randomShare = median(scoresOf(randomPick)) / median(scores);
  reportBetween("Random play's median over sensible play's", randomShare, '×', 0, 0.55);
  reportBetween('Sensible play wins all five', percentOf(sweeps), '%', 35, 55);
  reportBetween('Hands with two cards that change something', percentOf(hasChoice), '%', 65, 100);
  reportBetween('Cards picked in a journey', hasChoice.length / SEEDS.length, '', 20, 35);
  report(
    'Putting off a win to heal',
    `${stallGain.toFixed(1)} points`,
    '0 or less',
    stallGain <= 0,
  );
  reportChoices();
}
